import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { ownPawl } from '../e2e/fixture.ts';
import {
  addNote,
  bash,
  breakMul,
  CALCULATOR,
  call,
  FIXED_ADD,
  fixAdd,
  gate,
  say,
  scriptModel,
  verdict,
  write,
} from '../e2e/script.ts';
import { until } from '../e2e/server.ts';
import { makeRepository } from '../repository.ts';
import { composer, hasStatus, inspect, open, openTab, press, round, sees, send, test } from './browser.ts';

/** A server with a model of its own, and a browser on its one workspace. */
async function setUp(browser, script, settings = {}) {
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel(script);
  const pawl = await ownPawl(model.env);
  await pawl.http('POST', '/v1/workspaces', { name: 'calculator', repository: repository.path, settings });
  return { repository, model, pawl, page: await open(browser, pawl) };
}

const controls = (page) => page.locator('.actions, .next-steps').getByRole('button').allInnerTexts();
const criteria = (...list) => say(JSON.stringify({ title: 'Mend the calculator', criteria: list }));

test('a goal is started, watched, steered, paused, resumed and accepted, across a crash of the server', async ({
  browser,
}) => {
  const thinking = gate(say('This answer is never heard.'));
  const checklist = [
    { text: 'Find the fault', status: 'doing' },
    { text: 'Mend it', status: 'todo' },
  ];
  const { repository, model, pawl, page } = await setUp(browser, {
    other: [criteria({ kind: 'human', description: 'The sum reads well' })],
    actor: [...breakMul, call('plan', { checklist }), bash('echo first-look'), thinking, ...fixAdd],
  });

  await send(page, '/goal Make the failing tests pass');
  await thinking.reached;
  await hasStatus(page, 'Working');
  await sees(page.getByRole('region', { name: 'Standing' }), 'Find the fault');
  await sees(round(page, 'Round 1'), 'Rolled back');
  await sees(round(page, 'Round 2'), 'echo first-look');
  expect(await controls(page)).toEqual(['Re-check', 'Edit', 'Pause', 'Cancel']);
  await inspect(page, 'working');

  await send(page, 'Leave mul alone');
  await sees(page.locator('.timeline'), 'Leave mul alone');
  await press(page, 'Pause');
  await hasStatus(page, 'Paused');
  expect(await controls(page)).toEqual(['Re-check', 'Edit', 'Cancel', 'Resume']);

  await pawl.kill('SIGKILL');
  await sees(page, 'Reconnecting');
  await page.context().setOffline(true);
  await pawl.start(new URL(pawl.url).port);
  await pawl.cli(['say', page.url().split('/').at(-1), 'Said while the browser was away']);
  await page.context().setOffline(false);
  await sees(page, 'Said while the browser was away');
  await press(page, 'Resume');

  await hasStatus(page, 'Needs review');
  await sees(page, 'To review: The sum reads well');
  await press(page, 'Show changes');
  await sees(page.locator('.diff'), FIXED_ADD.trim());
  await inspect(page, 'review');
  await press(page, 'Accept');
  await hasStatus(page, 'Completed');
  await sees(page, '1 of 1 met');

  expect(repository.read('src/add.js')).toBe(FIXED_ADD);
  expect(JSON.stringify(model.of('actor').at(-1).messages)).toContain('Leave mul alone');
  expect(await page.getByRole('img', { name: /^Start/ }).getAttribute('aria-label')).toBe(
    'Start: 1 passing, 1 failing. Round 1: rolled back. Round 2: 2 passing, 0 failing',
  );

  // What the page gathered live is what a fresh page reads: nothing is missing, and nothing is there twice.
  const story = async () => {
    await sees(page.locator('.timeline'), 'Completed');
    await sees(await openTab(page, 'Round 2', 'Transcript'), 'Scripted done.');
    return page.locator('.event > span, .event > p, .transcript .virtual > div').allInnerTexts();
  };
  const gathered = await story();
  await page.reload();
  expect(await story()).toEqual(gathered);

  await sees(await openTab(page, 'Round 1', 'Diff'), 'a / b');
  await sees(await openTab(page, 'Round 2', 'Verdict'), 'Scripted done.');
  const checks = await openTab(page, 'Round 1', 'Checks');
  await checks.locator('summary', { hasText: 'Test' }).first().click();
  await sees(checks.locator('.output'), 'AssertionError');
  await inspect(page, 'checks');
});

test('a plan is rejected and then accepted, a question is answered, and a round is restored', async ({ browser }) => {
  const ask = (question) => call('ask_user', { question });
  const { repository, model, pawl, page } = await setUp(browser, {
    other: [criteria({ kind: 'file', path: 'idea.txt' })],
    actor: [say('Rewrite it all.'), say('Add one note.'), ask('Which name?'), ...addNote('idea'), ask('And now?')],
    judge: [verdict('continue')],
  });

  await send(page, '/goal explicit Keep a note');
  await sees(page, 'Review the plan');
  expect(await controls(page)).toEqual(['Edit', 'Cancel', 'Accept', 'Reject']);
  await press(page, 'Reject');
  await page.getByLabel('Reason').fill('Too much');
  await press(page.getByRole('dialog'), 'Reject');
  await sees(page.getByRole('region', { name: 'Standing' }), 'Add one note.');
  expect(JSON.stringify(model.of('actor').at(-1).messages)).toContain('Too much');
  await press(page, 'Accept');

  await sees(page.getByRole('region', { name: 'Standing' }), 'Which name?');
  await press(page, 'Answer');
  await page.keyboard.type('Call it idea\n');
  await sees(page.getByRole('region', { name: 'Standing' }), 'And now?');
  await sees(page, '1 of 1 met');

  // Asking to complete runs the checks again, and cannot get past a red one.
  const id = page.url().split('/').at(-1);
  const before = await pawl.events(id, 'round.verified');
  await send(page, '/goal complete');
  await expect.poll(() => composer(page).inputValue()).toBe('');
  expect(await pawl.events(id, 'round.verified')).toHaveLength(before.length + 1);
  expect(await pawl.goal(id)).toMatchObject({ status: 'blocked', tests: { failed: 1 } });

  await send(page, '/goal budget rounds=7 cost=2.50');
  await sees(page.getByRole('region', { name: 'Usage' }), 'of $2.50');
  await send(page, '/goal set Keep a better note');
  await page.getByRole('textbox', { name: 'Time' }).fill('soon');
  await press(page, 'Save');
  await sees(page.getByRole('dialog'), 'For time, give a duration');
  await inspect(page, 'edit');
  await page.getByRole('textbox', { name: 'Time' }).fill('2h');
  await press(page, 'Save');
  await sees(page.getByRole('region', { name: 'Objective' }), 'Keep a better note');
  await sees(page.getByRole('region', { name: 'Usage' }), 'of 2h');

  const landed = page.locator('.round', { hasText: 'Add the note idea' });
  await openTab(page, await landed.locator('summary > b').first().innerText(), 'Diff');
  await press(landed, 'Restore');
  await sees(page.getByRole('dialog'), 'idea.txt');
  await press(page.getByRole('dialog'), 'Restore');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(repository.git('ls-files')).not.toContain('idea.txt');
  await sees(page.locator('.event'), 'Revert "Add the note idea"');
  expect(await round(page, 'Round 2').locator('summary').first().innerText()).toMatch(/^Round 2\s+Blocked\s*$/);

  await send(page, '/goal drop');
  await sees(page, 'Cancel this goal?');
  await press(page, 'Back');
  await hasStatus(page, 'Blocked');
  await press(page, 'Cancel');
  await press(page, 'Cancel the goal');
  await hasStatus(page, 'Cancelled');
  expect(await controls(page)).toEqual(['Re-check', 'Show changes']);
});

test('what a model or a repository writes stays text, and loads nothing', async ({ browser }) => {
  const requests = [];
  const outside = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(outside.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => outside.close());
  const url = `http://127.0.0.1:${outside.address().port}/pixel`;
  const markup = `<img src=${url} onerror=alert(1)> ![a](${url}) [b](javascript:alert(1))`;
  const { page } = await setUp(browser, {
    other: [say('<b>bold</b> 计算器 🧮')],
    actor: [write('<i>x.html', markup), fixAdd[0], bash('cat ./*.html'), say(markup)],
    judge: [verdict('done', { reason: markup })],
  });

  await send(page, `/diagnose-fix Mend add. ${markup}`);
  await hasStatus(page, 'Completed');
  await sees(page.locator('.byline .tag'), 'Fix');
  await sees(page.getByRole('heading', { level: 1 }), '<b>bold</b> 计算器 🧮');
  for (const tab of ['Transcript', 'Diff', 'Verdict']) {
    await sees(await openTab(page, 'Round 1', tab), '<img src=');
    expect(await page.locator('.goal').locator('img, a, script').count()).toBe(0);
  }
  expect(requests).toEqual([]);

  const policy = (await page.reload()).headers()['content-security-policy'];
  expect(policy).toMatch(/default-src 'none'.*img-src 'self';/);
  expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
});

test("a goal's page says where it came from, and links to its pull request", async ({ browser }) => {
  const { pawl, page } = await setUp(browser, { actor: fixAdd });
  const { id } = (await pawl.http('POST', '/v1/goals', { workspace: 'calculator', objective: 'Fix add' })).body;
  // A local workspace has no forge, so the answer is given one on its way.
  const pullRequest = { number: 12, url: 'https://git.example/shop/calculator/pulls/12' };
  const json = { ...(await pawl.wait(id)), pullRequest, origin: { channel: 'schedule', ref: 'nightly' } };
  await until(async () => (await pawl.events(id, 'sandbox.removed')).length > 0);
  await page.route(`**/v1/goals/${id}`, (route) => route.fulfill({ json: { ...json, lastSeq: json.lastSeq + 1 } }));

  await page.goto(`/goals/${id}`);

  await sees(page, 'Schedule: nightly');
  expect(await page.getByRole('link', { name: '#12' }).getAttribute('href')).toBe(pullRequest.url);
  await inspect(page, 'pull-request');
});
