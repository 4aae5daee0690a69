import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@pawl/client';
import type { ServerFile } from '@pawl/proto';
import { overLoopback } from './loopback.ts';

const PROBE_MS = 10_000;

export const logFile = (home: string): string => join(home, 'server.log');

/** A server that was stopped removes this file, and one that crashed leaves it. */
export function readServerFile(home: string): ServerFile | undefined {
  try {
    return JSON.parse(readFileSync(join(home, 'server.json'), 'utf8'));
  } catch {
    return undefined;
  }
}

/** False, too, for another user's process. */
export function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * The home's server, if it is running. After a crash its pid and its port may each pass to another program, so it
 * must answer as Pawl before it is sent a key or a signal.
 */
export async function findServer(home: string): Promise<ServerFile | undefined> {
  const server = readServerFile(home);
  if (!server || !isAlive(server.pid)) return undefined;
  const probe = createClient(server, overLoopback(PROBE_MS)).workspaces({ limit: 1 });
  const page = await probe.catch(() => undefined);
  return Array.isArray(page?.items) ? server : undefined;
}
