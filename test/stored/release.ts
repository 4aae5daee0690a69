/** What each release stored: a folder with its database, the repository that it worked on, and what it answered. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const RELEASES = join(import.meta.dirname, 'generated');
export const REMOTE = {
  credential: { kind: 'https', username: 'bot', token: 'a-git-token' },
  registries: [{ url: 'https://registry.example', token: 'a-registry-token' }],
};

const PLACEHOLDER = '/the-repository';

/** The repository is in another place each time. */
export const filesOf = (release, repository) => ({
  read: (name) => readFileSync(join(RELEASES, release, name), 'utf8').replaceAll(PLACEHOLDER, repository.path),
  write: (name, text) => writeFileSync(join(RELEASES, release, name), text.replaceAll(repository.path, PLACEHOLDER)),
});

export function modelsOf({ env }) {
  const access = { model: env.PAWL_MODEL, baseUrl: env.PAWL_BASE_URL, apiKey: env.PAWL_API_KEY };
  return { actor: access, judge: access };
}
