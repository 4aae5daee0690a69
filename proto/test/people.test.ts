import { expect, test } from 'vitest';
import { findPerson, People } from '../src/people.ts';

const people = People.parse([
  { name: 'Ops', role: 'operator', workspaces: ['shop'], github: 'Kiosk', telegram: '42' },
  { name: 'root', role: 'admin', gitlab: 'kiosk' },
]);

test("an account leads to its person's access, on its own platform only", () => {
  expect(findPerson(people, 'github', 'kIOSK')).toEqual({ user: 'ops', role: 'operator', workspaces: ['shop'] });
  expect(findPerson(people, 'gitlab', 'kiosk')).toEqual({ user: 'root', role: 'admin', workspaces: null });
  expect(findPerson(people, 'discord', '42')).toBeUndefined();
  expect(findPerson(people, 'github', '\u212Aiosk')).toBeUndefined();
});

test.each([
  [[{ name: 'a', role: 'viewer', telegram: '@a' }], 'numeric user id'],
  [[{ name: 'a', role: 'viewer', discord: 42 }], 'must be in quotes'],
  [[{ name: 'a', role: 'admin', workspaces: ['shop'] }], 'an admin has every workspace'],
  [['a@example.com', 'A@example.com'].map((email) => ({ name: 'a', role: 'viewer', email })), 'is listed twice'],
])('a list that could admit the wrong person is refused: %j', (list, cause) => {
  expect(() => People.parse(list)).toThrow(cause);
});
