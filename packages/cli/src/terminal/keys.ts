import { spawnSync } from 'node:child_process';
import { emitKeypressEvents, type Key } from 'node:readline';

export type Intent = 'pause' | 'cancel' | 'detach' | 'suspend';

/** What a key does. Cancelling is final, so Esc only asks, and any answer but `y` withdraws the question. */
export function press(key: Key, asking: boolean): { asking: boolean; intent?: Intent } {
  if (key.ctrl && key.name === 'c') return { asking: false, intent: 'pause' };
  if (key.ctrl && key.name === 'z') return { asking: false, intent: 'suspend' };
  if (asking) return key.name === 'y' ? { asking: false, intent: 'cancel' } : { asking: false };
  if (key.name === 'escape') return { asking: true };
  return key.name === 'd' ? { asking: false, intent: 'detach' } : { asking: false };
}

/** Takes over the keyboard until the returned function is called. */
export function readKeys(onKey: (key: Key) => void): () => void {
  const listener = (_: string, key: Key) => onKey(key);
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true).on('keypress', listener).resume();
  return () => process.stdin.off('keypress', listener).setRawMode(false).pause();
}

/** Ctrl-Z, which the terminal no longer handles itself once the keyboard is taken over. */
export function suspend(): void {
  process.stdin.setRawMode(false);
  process.once('SIGCONT', () => process.stdin.setRawMode(true));
  process.kill(0, 'SIGTSTP');
}

/** A background job that touches the keyboard is stopped by the shell. */
export function ownsKeyboard(): boolean {
  if (!process.stdin.isTTY) return false;
  const groups = spawnSync('ps', ['-o', 'pgid=,tpgid=', '-p', String(process.pid)], { encoding: 'utf8' }).stdout ?? '';
  const [own, foreground] = groups.trim().split(/\s+/);
  return own === foreground || !own;
}
