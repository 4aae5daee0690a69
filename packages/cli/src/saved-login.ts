import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '@pawl/proto/fault';
import { homeFolder } from './folders.ts';
import { readSaved, savePrivate } from './saved.ts';

export interface Login {
  url: string;
  token: string;
}

const loginFile = () => join(homeFolder(), 'login.json');

export const saveLogin = (login: Login): void => savePrivate(loginFile(), login);

export const forgetLogin = (): void => rmSync(loginFile(), { force: true });

/** What `pawl login` saved. */
export function readLogin(): Login | undefined {
  if (!existsSync(loginFile())) return undefined;
  const login = readSaved<Login>(loginFile());
  if (typeof login?.url === 'string' && typeof login.token === 'string') return login;
  throw new Fault('invalid', `${loginFile()} is damaged. Run \`pawl login\` again, or \`pawl logout\`.`);
}

/** In one spelling, so that a saved token can be matched to its server. */
export function serverAddress(text: string, source: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new Fault('invalid', `${source} must be a plain http or https address, such as https://pawl.example.com.`);
  }
  return url.href.replace(/\/+$/, '');
}

export function checkToken(token: string, source: string): string {
  if (/^[!-~]+$/.test(token)) return token;
  throw new Fault('invalid', `${source} ${token ? 'holds a space or a line break' : 'is empty'}. Copy it again.`);
}
