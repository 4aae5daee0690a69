import { expect } from 'vitest';
import { fixAdd, scriptModel } from '../e2e/script.ts';
import { canRunTeam, startTeam, WORKERS } from '../e2e/team.ts';
import { hasStatus, inspect, newPage, open, press, sees, send, test } from './browser.ts';

test.runIf(canRunTeam)(
  "an operator runs a goal on a team's server, and an admin chooses its models",
  async ({ browser }) => {
    const team = await startTeam({ model: await scriptModel({ actor: fixAdd }), services: WORKERS });
    for (const name of ['billing', 'shop']) await team.addWorkspace(name);
    const { body } = await team.admin.post('/v1/tokens', {
      user: 'shopkeeper',
      role: 'operator',
      workspaces: ['shop'],
    });
    const page = await newPage(browser, team);

    await page.goto('/');
    await page.getByLabel('Token').fill(body.token);
    await press(page, 'Sign in');
    await send(page, 'Make the failing tests pass');

    await hasStatus(page, 'Completed');
    await sees(page.locator('.timeline'), 'Make add return the sum');
    expect(await page.locator('.sidebar').getByRole('link').allInnerTexts()).toEqual(['Goals', 'shop']);

    const admin = await open(browser, { ...team, http: team.admin.send }, '/workspaces/shop/settings');
    await admin.getByLabel('Actor').fill('openai-compatible/other');
    await press(admin, 'Save');
    await sees(admin, 'Saved');
    await inspect(admin, 'team-settings');
    expect((await team.admin.get('/v1/workspaces/shop')).body.models).toEqual({ actor: 'openai-compatible/other' });
  },
);
