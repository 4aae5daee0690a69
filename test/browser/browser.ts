/** Chromium on the built product. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { test as base } from '../e2e/fixture.ts';

const DESKTOP = { width: 1360, height: 900 };
const PHONE = { width: 390, height: 844 };

/** `browser` is one Chromium for all the tests of a file. */
export const test = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
      await using browser = await chromium.launch({ executablePath });
      await use(browser);
    },
    { scope: 'file' },
  ],
});

/** A tab with no session. A script error or a breach of the content security policy fails the test. */
export async function newPage(browser, pawl) {
  const context = await browser.newContext({ baseURL: pawl.url, viewport: DESKTOP, reducedMotion: 'reduce' });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /Content Security|Trusted/.test(message.text()) && errors.push(message.text()));
  onTestFinished(async ({ task }) => {
    if (task.result.state === 'fail') console.log(await page.locator('body').ariaSnapshot());
    await context.close();
    expect(errors).toEqual([]);
  });
  return page;
}

/** Signs in as `pawl open` does. */
export async function open(browser, pawl, path = '/') {
  const page = await newPage(browser, pawl);
  await page.goto((await pawl.http('POST', '/v1/login-links', { path })).body.url, { waitUntil: 'commit' });
  await page.locator('.shell').waitFor();
  return page;
}

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const sees = (scope, text) => scope.getByText(text).first().waitFor();
export const hasStatus = (page, status) => sees(page.getByRole('status', { name: 'Status' }), status);
export const composer = (page) => page.getByLabel('Message or command');

export async function send(page, text) {
  await composer(page).fill(text);
  await composer(page).press('Enter');
}

export const round = (page, name) =>
  page.locator('.round').filter({ has: page.locator('summary > b').getByText(name, { exact: true }) });

export async function openTab(page, name, tab) {
  const card = round(page, name);
  const isOpen = await card
    .locator('details')
    .first()
    .evaluate((details) => details.open);
  if (!isOpen) await card.locator('summary').first().click();
  await card.getByRole('tab', { name: tab }).click();
  return card.getByRole('tabpanel', { name: tab });
}

/** Of the app itself, as it was sent. */
export const kilobytesLoaded = (page) =>
  page.evaluate(() => {
    const files = performance.getEntries().filter(({ name }) => !name.includes('/v1/'));
    return Math.round(files.reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0) / 1000);
  });

const overlappingRows = (page) =>
  page.locator('.virtual > div + div').evaluateAll((rows) => {
    const overlap = (row) => row.previousSibling.getBoundingClientRect().bottom - row.getBoundingClientRect().top;
    return rows.filter((row) => overlap(row) > 1).map((row) => row.textContent);
  });

/**
 * In each theme, one of them at a phone's width: axe finds nothing serious, and nothing overlaps or scrolls sideways.
 * With PAWL_SCREENSHOTS set to a folder, each look is saved there.
 */
export async function inspect(page, name) {
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const looks = [
    ['dark', PHONE],
    ['light', DESKTOP],
    ...(process.env.PAWL_SCREENSHOTS
      ? [
          ['light', PHONE],
          ['dark', DESKTOP],
        ]
      : []),
  ];
  for (const [colorScheme, viewport] of looks) {
    const look = `${name}-${colorScheme}-${viewport.width}`;
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const findings = serious.flatMap(({ nodes }) =>
      nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`),
    );
    const tooWide = await page
      .locator('html, main, .fill, .goals, .goal-facts, .goal-facts > *, .modal')
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML.slice(0, 200)),
      );
    expect.soft([...findings, ...tooWide], look).toEqual([]);
    await expect.poll(() => overlappingRows(page), { message: look }).toEqual([]);
    if (process.env.PAWL_SCREENSHOTS)
      await page.screenshot({ path: join(process.env.PAWL_SCREENSHOTS, `${look}.png`) });
  }
  await page.setViewportSize(DESKTOP);
}
