import { expect, test } from 'vitest';
import { forgeOf } from '../src/forge.ts';

const token = { env: 'TOKEN' };
const LISTED = [
  { kind: 'gitlab', url: 'https://example.com/gitlab/', token },
  { kind: 'github', url: 'https://GHE.example.com', token },
  { kind: 'github', url: 'https://acme.ghe.com', apiUrl: 'https://api.acme.ghe.com/' },
];
const forgeAt = (repository, credential = 'https') => forgeOf(LISTED, { name: 'shop', repository, credential });

test.for([
  ['https://github.com/acme/shop', 'https://api.github.com', 'acme/shop'],
  ['https://GitLab.com/acme/team/shop.git/', 'https://gitlab.com/api/v4', 'acme/team/shop'],
  ['https://example.com/gitlab/acme/shop.git', 'https://example.com/gitlab/api/v4', 'acme/shop'],
  ['git@example.com:acme/shop.git', 'https://example.com/gitlab/api/v4', 'acme/shop'],
  ['ssh://git@ghe.example.com:2222/acme/shop.git', 'https://ghe.example.com/api/v3', 'acme/shop'],
  ['https://acme.ghe.com/acme/shop.git', 'https://api.acme.ghe.com', 'acme/shop'],
])('%s has its API at %s', ([repository, apiUrl, project]) => {
  expect(forgeAt(repository)).toMatchObject({ apiUrl, project });
});

test.for([
  'https://github.com.example.org/acme/shop',
  'https://github.com:8443/acme/shop',
  'https://example.com/gitlab-other/acme/shop',
  'http://ghe.example.com/acme/shop',
])('%s is no known forge, so no token is sent for it', (repository) => {
  expect(() => forgeAt(repository)).toThrow('must list it in integrations.forges');
});

test('an SSH key is no use to an API', () => {
  expect(() => forgeAt('git@github.com:acme/shop.git', 'ssh')).toThrow('needs a token');
});
