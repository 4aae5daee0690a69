import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelAccess, Models } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { homeFolder } from './folders.ts';
import { readSaved, savePrivate } from './saved.ts';

export const savedModelsFile = (): string => join(homeFolder(), 'models.json');

// Checked by hand, since loading zod would slow every `pawl run`.
const isAccess = (access?: Partial<ModelAccess>): boolean =>
  typeof access?.model === 'string' && Object.values(access).every((value) => typeof value === 'string');

/** What `pawl init` saved. */
export function readSavedModels(): Models | undefined {
  const path = savedModelsFile();
  if (!existsSync(path)) return undefined;
  const models = readSaved<Models>(path);
  if (isAccess(models?.actor) && isAccess(models?.judge)) return models;
  throw new Fault('invalid', `${path} is damaged. Run \`pawl init\` to write it again.`);
}

export const saveModels = (models: Models): void => savePrivate(savedModelsFile(), models);
