import { expect } from 'vitest';
import {
  addNote,
  bash,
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
import { makeRepository } from '../repository.ts';
import { hasStatus, inspect, open, press, round, sees, test } from './browser.ts';

async function watch(browser, pawl, script, ...flags) {
  const repository = makeRepository(CALCULATOR);
  const id = await pawl.detach(repository, await scriptModel(script), ...flags);
  const page = await open(browser, pawl, `/goals/${id}`);
  return { repository, page, standing: page.getByRole('region', { name: 'Standing' }) };
}

test('a host, a changed test and a held file are each shown, and accepted', async ({ browser, pawl }) => {
  const workflow = '.github/workflows/ci.yml';
  const actor = [
    call('request_host', { host: 'files.example', reason: 'It has the data.' }),
    bash("sed -i 's/, 5)/, -1)/' test/add.test.js"),
    call('dispute_test', { reason: 'add means subtract here.' }),
    say('Correct the test'),
    write(workflow, 'on: push\n'),
    ...addNote('one'),
  ];
  const { repository, page, standing } = await watch(browser, pawl, { actor, judge: [verdict('continue')] });

  await sees(standing, 'files.example');
  expect(await page.locator('.goal').innerText()).not.toContain('pawl accept');
  await inspect(page, 'review-host');
  await press(page, 'Accept');

  await sees(standing, 'Review changes to tests');
  await press(page, 'Show changes');
  await sees(standing.locator('.diff'), '-1');
  await inspect(page, 'review-tests');
  await press(page, 'Accept');

  await sees(standing, 'Review held files');
  await sees(standing, workflow);
  await sees(standing.locator('.diff'), 'on: push');
  await inspect(page, 'review-files');
  await press(page, 'Accept');

  await hasStatus(page, 'Completed');
  expect(repository.read(workflow)).toBe('on: push\n');
  await sees(round(page, 'Round 2').locator('summary').first(), 'Add the note one');
});

test('a resumed goal counts towards its fresh allowance, and a round that waited is landed', async ({
  browser,
  pawl,
}) => {
  const thinking = gate(fixAdd[0]);
  const script = { actor: [...addNote('one'), thinking, fixAdd[1]], judge: [verdict('continue')] };
  const { repository, page, standing } = await watch(browser, pawl, script, '--max-rounds', '1');

  await sees(standing, 'Out of rounds');
  await press(page, 'Resume');
  await sees(standing, 'Round 2 of 2');
  await sees(page.locator('.event'), /^Blocked: The budget of 1 round is used up. Verified rounds are kept.$/);
  await sees(page.getByRole('region', { name: 'Usage' }), '1 of 2');
  repository.write({ 'src/add.js': '// mine\n' });
  thinking.open();

  await hasStatus(page, 'Completed');
  await page.getByRole('link', { name: 'Goals' }).click();
  await page.getByRole('link', { name: 'Waiting to land' }).click();
  await press(page, 'Land');
  await sees(standing.getByRole('alert'), 'src/add.js');
  await inspect(page, 'land');
  repository.git('checkout', 'src/add.js');
  await press(page, 'Land');
  await standing.getByRole('button', { name: 'Land' }).waitFor({ state: 'detached' });
  expect(repository.read('src/add.js')).toBe(FIXED_ADD);
  expect(await standing.innerText()).not.toContain('src/add.js');
});
