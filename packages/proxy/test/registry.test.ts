import { expect, test } from 'vitest';
import { downloadHeaders } from '../src/registry.ts';

const registries = [
  { url: 'https://npm.test/api/npm/all', token: 'all' },
  { url: 'https://npm.test/api/npm/all/', scope: '@acme', token: 'acme' },
  { url: 'https://other.test/', scope: '@other', token: 'other' },
];
const tokenFor = (url, method = 'GET') =>
  downloadHeaders(registries, { method, headers: {} }, new URL(url))?.authorization;

test.each([
  ['https://npm.test/api/npm/all/left-pad', 'all'],
  ['https://npm.test/api/npm/all/auth', 'all'],
  ['https://npm.test/api/npm/all/@acme%2fgreet', 'acme'],
  ['https://npm.test/api/npm/all/%40acme%2Fgreet/1.0.0%2Bbuild', 'acme'],
  ['https://npm.test/projects/7/@acme/greet/-/greet-1.0.0.tgz', 'acme'],
  ['https://other.test/download/@other/tool/1.0.0/0a1b', 'other'],
])('%s is a download with the token for %s', (url, token) => {
  expect([tokenFor(url), tokenFor(url, 'HEAD')]).toEqual([`Bearer ${token}`, `Bearer ${token}`]);
  for (const method of ['PUT', 'POST', 'DELETE', 'PATCH', 'TRACE']) expect(tokenFor(url, method)).toBeUndefined();
});

test.each([
  'http://npm.test/api/npm/all/left-pad',
  'https://npm.test:8443/api/npm/all/left-pad',
  'https://npm.test.example/api/npm/all/left-pad',
  'https://other.test/left-pad',
  'https://npm.test/api/npm/allowed',
  'https://npm.test/api/users',
  'https://npm.test/api/users;.tgz',
  'https://npm.test/api/users?.tgz',
  'https://npm.test/api/npm/all/../../users',
  'https://npm.test/api/npm/all/..%2f..%2fusers',
  'https://npm.test/api/npm/all/..%252f..%252fusers',
  'https://npm.test/api/npm/all/..%5c..%5cusers',
  'https://npm.test/api/npm/all/auth/acme',
  'https://npm.test/api/npm/all//auth/acme',
  'https://npm.test/api/npm/all/%61uth/acme',
  'https://npm.test/api/npm/all/-/npm/v1/tokens',
])('%s gets no token', (url) => expect(tokenFor(url)).toBeUndefined());

test('a download keeps no header that could make it something else', () => {
  const headers = {
    accept: 'text/json',
    authorization: 'mine',
    'x-http-method-override': 'PUT',
    'content-length': '9',
  };
  expect(downloadHeaders(registries, { method: 'GET', headers }, new URL('https://npm.test/api/npm/all/a'))).toEqual({
    accept: 'text/json',
    authorization: 'Bearer all',
  });
});
