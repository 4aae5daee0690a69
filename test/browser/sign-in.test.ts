import { expect } from 'vitest';
import { ownPawl } from '../e2e/fixture.ts';
import { teamWithProvider } from '../e2e/identity-provider.ts';
import { canRunTeam } from '../e2e/team.ts';
import { listen } from '../git-server.ts';
import { inspect, newPage, press, sees, test } from './browser.ts';

test('a link signs in every tab of one browser, and another server on the host gets nothing', async ({ browser }) => {
  const pawl = await ownPawl();
  const link = (await pawl.cli(['open'])).stdout.trim();
  const page = await newPage(browser, pawl);
  await page.goto(link);
  await sees(page, 'Add a workspace');
  await page.reload();
  await sees(page, 'Add a workspace');

  const tab = await page.context().newPage();
  await tab.goto(await listen(({ headers }, response) => response.end(JSON.stringify(headers))));
  expect(Object.keys(JSON.parse(await tab.locator('body').innerText()))).not.toContain('cookie');
  expect(await tab.evaluate(() => localStorage.length)).toBe(0);

  await tab.goto(pawl.url);
  await press(tab, 'Sign out');
  await sees(page, 'Sign in to Pawl');
  await page.goto(link);
  await sees(page.getByRole('alert'), 'expired or been used');
});

test.runIf(canRunTeam)("a person signs in at the team's provider, and is back where they were", async ({ browser }) => {
  const team = await teamWithProvider();
  await team.addWorkspace('shop');
  const page = await newPage(browser, team);
  // The provider's pages ask for a font from the web.
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  async function signInAs(login) {
    await page.getByRole('link', { name: 'Sign in with your organisation' }).click();
    await page.locator('[name=login]').fill(login);
    await page.locator('[name=password]').fill('any');
    await press(page, 'Sign-in');
    await press(page, 'Continue');
  }

  await page.goto('/workspaces/shop?search=cart');
  await sees(page, 'Sign in with your organisation');
  await inspect(page, 'sign-in-oidc');
  await signInAs('ben');
  await sees(page, /^Pawl could not sign you in.\s+ben@example.com is in no group/);
  await page.context().clearCookies();
  await page.goto('/workspaces/shop?search=cart');
  await signInAs('ana');

  await sees(page.locator('.sidebar'), 'ana@example.com');
  expect(page.url()).toBe(`${team.url}/workspaces/shop?search=cart`);
});
