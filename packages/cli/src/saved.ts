/** The JSON files in the home folder that hold keys. */
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseJson } from '@pawl/proto/json';
import { homeFolder } from './folders.ts';

export const readSaved = <Saved>(path: string) => parseJson(readFileSync(path)) as Saved | undefined;

export function savePrivate(path: string, data: unknown): void {
  mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, `${JSON.stringify(data, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
