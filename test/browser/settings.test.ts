import { expect } from 'vitest';
import { ownPawl } from '../e2e/fixture.ts';
import { CALCULATOR, call, scriptModel } from '../e2e/script.ts';
import { makeRepository } from '../repository.ts';
import { composer, hasStatus, inspect, newPage, open, press, sees, test } from './browser.ts';

test('a workspace is added and set up, and settings with no field on the page are kept', async ({ browser }) => {
  const pawl = await ownPawl();
  const page = await open(browser, pawl);
  const field = (name) => page.getByRole('textbox', { name, exact: true });

  await page.getByRole('link', { name: 'Add a workspace' }).click();
  await field('Repository').fill(makeRepository(CALCULATOR).path);
  await field('Name').fill('shop');
  await inspect(page, 'new-workspace');
  await press(page, 'Add workspace');
  await sees(page, 'Describe the goal below');
  const others = { audit: 'off', checks: ['make a &&\nmake b'] };
  await pawl.http('PATCH', '/v1/workspaces/shop', { settings: others });

  await page.getByRole('link', { name: 'Settings' }).click();
  await field('Test').fill('npm test');
  await field('Allowed hosts').fill('https://example.com');
  await field('Time').fill('1h 30m');
  await page.getByLabel('Verified rounds').selectOption('branch');
  await press(page, 'Save');
  await sees(page.getByRole('alert'), 'with no scheme or path');
  await field('Allowed hosts').fill(' Example.com \n\n*.example.org');
  await press(page, 'Save');
  await sees(page, 'Saved');
  await inspect(page, 'settings');

  expect((await pawl.http('GET', '/v1/workspaces/shop')).body.settings).toEqual({
    ...others,
    test: 'npm test',
    allowHosts: ['example.com', '*.example.org'],
    delivery: 'branch',
    budget: { timeoutSeconds: 5400 },
  });
});

test('a viewer signs in with a token, is offered no control, and is signed out when it is revoked', async ({
  browser,
}) => {
  const pawl = await ownPawl();
  const model = await scriptModel({ actor: [call('ask_user', { question: 'Which one?' })] });
  const id = await pawl.detach(makeRepository(CALCULATOR), model);
  const admin = await open(browser, pawl, '/settings/tokens');
  await press(admin, 'New token');
  await admin.getByLabel('User').fill('dashboard');
  await admin.getByLabel('Role').selectOption('Viewer');
  await inspect(admin, 'new-token');
  await press(admin, 'Make token');
  const token = await admin.getByLabel('Token for dashboard').inputValue();
  await admin.getByRole('dialog').waitFor({ state: 'detached' });
  await inspect(admin, 'tokens');

  const viewer = await newPage(browser, pawl);
  await viewer.goto(`/goals/${id}`);
  await viewer.getByLabel('Token').fill('wrong');
  await press(viewer, 'Sign in');
  await sees(viewer.getByRole('alert'), 'The token is not valid');
  await inspect(viewer, 'sign-in');
  await viewer.getByLabel('Token').fill(token);
  await press(viewer, 'Sign in');
  await hasStatus(viewer, 'Blocked');
  expect(await viewer.getByRole('main').getByRole('button').count()).toBe(0);
  expect(
    await composer(viewer)
      .or(viewer.getByRole('link', { name: 'Tokens' }))
      .count(),
  ).toBe(0);

  await press(admin, 'Revoke');
  await press(admin.getByRole('dialog'), 'Revoke');
  await sees(viewer, 'Sign in to Pawl');
  await press(admin, 'Sign out');
  await sees(admin, 'Sign in to Pawl');
});
