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
  const models = parse(new TextDecoder().decode(readFileSync(path)));
  if (isAccess(models?.actor) && isAccess(models?.judge)) return models;
  throw new Fault('invalid', `${path} is damaged. Run \`pawl init\` to write it again.`);
}

/** The parser's own message is dropped, because it quotes the file, which holds a key. */
function parse(text: string): Models | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function saveModels(models: Models): void {
  mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
  const draft = `${savedModelsFile()}.${process.pid}`;
  writeFileSync(draft, `${JSON.stringify(models, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(draft, savedModelsFile());
}
