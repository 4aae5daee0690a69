import { describe, expect } from 'vitest';
import { listen } from '../git-server.ts';
import { tempDir } from '../repository.ts';
import { test } from './fixture.ts';
import { teamWithProvider } from './identity-provider.ts';
import { browserAt, canRunTeam, startTeam } from './team.ts';

test("`pawl open` prints a link that signs one browser in, and the session outlasts the server's restart", async ({
  pawl,
}) => {
  const link = (await pawl.cli(['open'])).stdout.trim();
  const [browser, late] = [browserAt(pawl.url), browserAt(pawl.url)];
  expect((await browser.get('/v1/me')).status).toBe(401);

  const { headers } = await browser.follow(link);

  expect(headers.get('set-cookie')).toBeNull();
  expect((await late.follow(link)).body.detail).toContain('expired or been used');
  await pawl.kill('SIGTERM');
  await pawl.start();
  expect((await browser.get(`${pawl.url}/v1/me`)).body).toMatchObject({ role: 'admin', team: false });
  for (const path of ['//other.test', '/\\other.test', 'https://other.test', '/\t/other.test']) {
    expect((await pawl.http('POST', '/v1/login-links', { path })).status).toBe(400);
  }
});

/** Follows redirects and fills in the provider's forms, until a page or an address that `stopAt` matches. */
async function signIn(browser, url, login, stopAt = /\/sign-in#/) {
  let [at, page] = [url, await browser.get(url)];
  for (;;) {
    const prompt = /name="prompt" value="(\w+)"/.exec(page.body)?.[1];
    const next = page.headers.get('location');
    if (!prompt && !next) return { at, ...page };
    at = new URL(next ?? at, at).href;
    if (stopAt.test(at)) return { at };
    page = await (next ? browser.get(at) : browser.post(at, new URLSearchParams({ prompt, login, password: 'any' })));
  }
}

describe.runIf(canRunTeam)('a team', () => {
  test("a session works for the server's own pages alone, and ends on signing out", async () => {
    const team = await startTeam();
    await team.addWorkspace('shop');
    const { id } = await team.admin.start('shop');
    const browser = team.browser();
    expect((await browser.post('/auth/session', { token: 'wrong' })).status).toBe(401);
    expect((await browser.get('/auth/methods')).body).toEqual({ oidc: false });
    await browser.signIn({ token: team.token });

    for (const origin of ['http://other.test', 'http://127.0.0.1:1', 'null']) {
      expect((await browser.send('POST', `/v1/goals/${id}/cancel`, undefined, { origin })).status).toBe(403);
      expect((await browser.send('POST', '/auth/session', { token: team.token }, { origin })).status).toBe(403);
      await expect(browser.socket(`/v1/goals/${id}/stream`, { origin })).rejects.toThrow('403');
    }
    const own = { origin: team.url };
    expect((await browser.send('POST', `/v1/goals/${id}/pause`, undefined, own)).body.status).toBe('paused');

    const rotated = await team.start('gateway', { PAWL_ADMIN_TOKEN: 'another-'.repeat(4) });
    expect((await browser.get(`${rotated.url}/v1/me`)).status).toBe(401);
    await browser.send('DELETE', '/auth/session');
    expect((await browser.get('/v1/me')).status).toBe(401);
  });

  test('a session that a link opens ends when the token behind it expires', async () => {
    const team = await startTeam();
    const { token } = (await team.admin.post('/v1/tokens', { user: 'ana', role: 'viewer', expiresInSeconds: 4 })).body;
    const browser = team.browser();
    await browser.follow((await team.as(token).post('/v1/login-links')).body.url);
    expect((await browser.get('/v1/me')).body).toEqual({ user: 'ana', role: 'viewer', workspaces: null, team: true });

    await expect.poll(async () => (await browser.get('/v1/me')).status, { timeout: 20_000, interval: 500 }).toBe(401);
  });

  test("the identity provider's groups decide who gets in, and as what", async () => {
    const team = await teamWithProvider();
    const start = `${team.url}/auth/oidc?path=/goals/abc`;
    const browser = team.browser();

    const { at: link } = await signIn(browser, start, 'ana');
    expect((await browser.follow(link)).body.path).toBe('/goals/abc');
    expect((await browser.get('/v1/me')).body).toMatchObject({
      user: 'ana@example.com',
      role: 'operator',
      workspaces: ['shop'],
    });
    expect((await signIn(team.browser(), start, 'ben')).body.detail).toContain('ben@example.com is in no group');
    expect((await signIn(team.browser(), start, 'eve')).body.detail).toContain('has not verified');

    const { at: callback } = await signIn(team.browser(), start, 'ana', /\/callback/);
    const other = team.browser();
    expect((await other.get(callback)).status).toBe(401);
    await other.get(start);
    expect([(await other.get(callback)).status, (await other.get('/v1/me')).status]).toEqual([403, 401]);
  });

  test('`pawl login` gets a personal token through the browser, and later commands use it', async () => {
    const team = await teamWithProvider();
    await Promise.all([team.addWorkspace('shop'), team.addWorkspace('vault')]);
    const env = { PAWL_HOME: tempDir(), PAWL_URL: undefined, PAWL_TOKEN: undefined };
    const onLine = async (line) => {
      if (!line.startsWith('http')) return;
      const { at } = await signIn(team.browser(), line, 'ana', /\/\?code=/);
      const stolen = { code: new URL(at).searchParams.get('code'), verifier: 'a guess' };
      expect((await team.browser().post('/auth/token', stolen)).status).toBe(401);
      await fetch(at);
    };

    expect((await team.admin.cli(['login', team.url], { env, onLine })).stdout).toContain(
      'as ana@example.com (operator)',
    );

    expect((await team.admin.cli(['workspace', 'list'], { env })).stdout).toMatch(/^NAME.*\nshop .*\n$/);
    const elsewhere = await team.admin.cli(['list'], { env: { ...env, PAWL_URL: await listen(() => {}) } });
    expect([elsewhere.code, elsewhere.stderr]).toEqual([2, expect.stringContaining('pawl login')]);
    expect((await team.admin.cli(['token', 'list'])).stdout).toMatch(/ana@example.com +operator +shop .* pawl login/);
    const pasted = await team.admin.cli(['login', '--with-token'], { env, input: `${team.token}\n` });
    expect(pasted.stdout).toContain('as admin (admin)');
  });
});
