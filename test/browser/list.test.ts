import { expect } from 'vitest';
import { ownPawl } from '../e2e/fixture.ts';
import { CALCULATOR, call, fixAdd, gate, say, scriptModel } from '../e2e/script.ts';
import { makeRepository } from '../repository.ts';
import { composer, hasStatus, inspect, kilobytesLoaded, open, sees, send, test } from './browser.ts';

const listed = (page) => page.locator('.goals').locator('h2, .goal-name b').allTextContents();
const icon = (page) => page.locator('link[rel=icon]').getAttribute('href');

async function start(pawl, workspace, title, actor, headers = {}) {
  const { url } = await scriptModel({ other: [say(title)], actor });
  const access = { model: 'openai-compatible/scripted', baseUrl: url };
  const goal = { workspace, objective: title, models: { actor: access, judge: access } };
  return (await pawl.http('POST', '/v1/goals', goal, headers)).body.id;
}

async function addWorkspaces(pawl, ...names) {
  for (const name of names)
    await pawl.http('POST', '/v1/workspaces', { name, repository: makeRepository(CALCULATOR).path });
}

test('the list says which goals are done, which need a person and why, as it happens', async ({ browser }) => {
  const pawl = await ownPawl();
  const page = await open(browser, pawl);
  await sees(page, 'No goals yet');
  expect(await kilobytesLoaded(page)).toSatisfy((size) => size > 50 && size < 250);
  await inspect(page, 'welcome');
  await addWorkspaces(pawl, 'billing', 'shop');
  const { token } = (await pawl.http('POST', '/v1/tokens', { user: 'nightly', role: 'operator' })).body;

  await start(pawl, 'shop', 'Mend the totals', [gate(say('Never said.'))], { authorization: `Bearer ${token}` });
  await expect.poll(() => listed(page)).toEqual(['In progress 1', 'Mend the totals']);
  expect(await icon(page)).toContain('plain');

  await start(pawl, 'billing', 'Make the tests pass', fixAdd);
  await page.getByRole('img', { name: 'A goal has completed' }).waitFor();
  await expect.poll(() => icon(page)).toContain('completed');

  const asking = await start(pawl, 'shop', 'Round the prices', [call('ask_user', { question: 'Up or down?' })]);
  await sees(page.getByRole('link', { name: 'Round the prices' }), 'Waiting for your answer Up or down?');
  await page.getByRole('img', { name: '1 waiting for you' }).waitFor();
  await expect.poll(() => icon(page)).toContain('attention');
  expect(await listed(page)).toEqual([
    ...['Needs you 1', 'Round the prices'],
    ...['In progress 1', 'Mend the totals'],
    ...['Finished 1', 'Make the tests pass'],
  ]);
  await inspect(page, 'list');

  await page.getByLabel('Search goals').fill('PRICES');
  await expect.poll(() => listed(page)).toEqual(['Needs you 1', 'Round the prices']);
  await page.getByLabel('Status').selectOption('Completed');
  await sees(page, 'No goal matches.');
  await page.getByRole('navigation').getByRole('link', { name: 'shop' }).click();
  await page.getByLabel('Owner').selectOption('nightly');
  await expect.poll(() => listed(page)).toEqual(['In progress 1', 'Mend the totals']);
  await page.reload();
  await expect.poll(() => listed(page)).toEqual(['In progress 1', 'Mend the totals']);

  await page.goto('/');
  await page.getByRole('link', { name: 'Round the prices' }).focus();
  for (const key of ['ArrowDown', 'j', 'Enter']) await page.keyboard.press(key);
  await hasStatus(page, 'Completed');
  await pawl.cli(['cancel', asking]);
  await expect.poll(() => icon(page)).toContain('plain');
});

test('the composer completes commands, and keeps a draft that was not sent', async ({ browser }) => {
  const pawl = await ownPawl();
  await addWorkspaces(pawl, 'shop');
  const page = await open(browser, pawl);

  await composer(page).pressSequentially('/g');
  expect(await page.getByRole('listbox').locator('b').allInnerTexts()).toEqual(['/goal', '/goal explicit']);
  await inspect(page, 'completion');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Port it');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('to Go');

  await page.getByRole('link', { name: 'Tokens' }).click();
  await page.goBack();
  await page.reload();
  await composer(page).press('Enter');
  await sees(page.getByRole('alert'), /model/i);
  expect(await composer(page).inputValue()).toBe('/goal explicit Port it\nto Go');

  await send(page, '/goal pause');
  await sees(page.getByRole('alert'), 'Open one first');
});
