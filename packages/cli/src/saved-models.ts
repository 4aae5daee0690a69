import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelAccess, Models } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { homeFolder } from './folders.ts';

export const savedModelsFile = (): string => join(homeFolder(), 'models.json');

// Checked by hand, since loading zod would slow every `pawl run`.
const isAccess = (access?: Partial<ModelAccess>): boolean =>
  typeof access?.model === 'string' && Object.values(access).every((value) => typeof value === 'string');

/** What `pawl init` saved. */
export function readSavedModels(): Models | undefined {
  const path = savedModelsFile();
  if (!existsSync(path)) return undefined;
  const models = parseSaved<Models>(readFileSync(path));
  if (isAccess(models?.actor) && isAccess(models?.judge)) return models;
  throw new Fault('invalid', `${path} is damaged. Run \`pawl init\` to write it again.`);
}

/** The parser's own message is dropped, because it quotes the file, which holds a key. */
export function parseSaved<Saved>(bytes: Uint8Array): Saved | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

export const saveModels = (models: Models): void => savePrivate(savedModelsFile(), models);

export function savePrivate(path: string, data: unknown): void {
  mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, `${JSON.stringify(data, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
