import { expect } from 'vitest';
import { fixAdd, scriptModel } from '../e2e/script.ts';
import { canRunTeam, startTeam, WORKERS } from '../e2e/team.ts';
import { hasStatus, newPage, press, sees, send, test } from './browser.ts';

test.runIf(canRunTeam)('an operator runs a goal on a team server, whose services are apart', async ({ browser }) => {
  const team = await startTeam({ model: await scriptModel({ actor: fixAdd }), services: WORKERS });
  for (const name of ['billing', 'shop']) await team.addWorkspace(name);
  const { body } = await team.admin.post('/v1/tokens', { user: 'shopkeeper', role: 'operator', workspaces: ['shop'] });
  const page = await newPage(browser, team);

  await page.goto('/');
  await page.getByLabel('Token').fill(body.token);
  await press(page, 'Sign in');
  await send(page, 'Make the failing tests pass');

  await hasStatus(page, 'Completed');
  await sees(page.locator('.timeline'), 'Make add return the sum');
  expect(await page.locator('.sidebar').getByRole('link').allInnerTexts()).toEqual(['Goals', 'shop']);
});
