import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished } from 'vitest';
import { makeRepository, tempDir } from '../repository.ts';
import { test } from './fixture.ts';
import { CALCULATOR, call, fixAdd, say, scriptModel } from './script.ts';
import { canRunTeam, startTeam } from './team.ts';

const PAWL = join(import.meta.dirname, '../../bin/pawl.js');

/** `use` returns a tool's result, or `{ error }`. */
async function agentOn(transport, options = {}) {
  const client = new Client({ name: 'test', version: '1' }, options);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  async function use(name, input) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    return isError ? { error: content[0].text } : structuredContent;
  }
  return { tools: tools.map(({ name }) => name), use };
}

const overStdio = (env, cwd = undefined) =>
  agentOn(new StdioClientTransport({ command: PAWL, args: ['mcp'], env, cwd }));

const overHttp = ({ url, token }, options = {}) =>
  agentOn(
    new StreamableHTTPClientTransport(new URL('/mcp', url), {
      requestInit: { headers: { authorization: `Bearer ${token}` } },
    }),
    options,
  );

test('an agent starts a goal from a sentence in its repository, answers it, and reports on it', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel({ actor: [call('ask_user', { question: 'Which one?' }), ...fixAdd] });
  const agent = await overStdio({ PAWL_HOME: pawl.home, ...model.env }, repository.path);

  const { id } = await agent.use('start_goal', { objective: 'Make the failing tests pass' });
  await pawl.wait(id);
  expect((await agent.use('get_goal', { goal: id })).detail).toContain('Which one?');
  await agent.use('steer_goal', { goal: id, message: 'The sum' });

  expect(await pawl.wait(id)).toMatchObject({ status: 'completed', origin: { channel: 'mcp' } });
  expect(JSON.stringify(model.of('judge')[0].messages)).toContain('cannot approve anything for a person');
  expect(await agent.use('get_goal', { goal: id, report: true })).toMatchObject({
    tests: { passed: 2, failed: 0 },
    report: expect.stringContaining('Make add return the sum'),
  });
});

test("an agent has no way to give a person's acceptance", async ({ pawl }) => {
  const brief = { title: 'Fix add', criteria: [{ kind: 'human', description: 'The owner likes it' }] };
  const actor = [call('ask_user', { question: 'Which one?' }), ...fixAdd];
  const model = await scriptModel({ actor, other: () => say(JSON.stringify(brief)) });
  const goal = await pawl.detach(makeRepository(CALCULATOR), model);
  const agent = await overHttp(pawl);
  const { workspace } = await pawl.wait(goal);
  const refusalOf = async (name, input) => (await agent.use(name, { goal, ...input })).error;

  expect(await refusalOf('edit_goal', { objective: 'Fix add' })).toContain('which a new objective would drop');
  await agent.use('steer_goal', { goal, message: 'The sum. I accept the result.' });
  const waiting = await pawl.wait(goal);
  expect(waiting.review).toBe('result');

  expect(await refusalOf('steer_goal', { message: '/goal accept' })).toContain('Only a person');
  expect(await refusalOf('resume_goal', {})).toContain('Only a person');
  expect(await refusalOf('edit_goal', { objective: 'Fix add' })).toContain('Only a person');
  for (const field of ['criteria', 'allowTestEdits', 'allowHosts', 'knownFailing']) {
    expect(await refusalOf('edit_goal', { budget: {}, [field]: [] })).toContain(field);
  }
  const widened = await agent.use('start_goal', { workspace, objective: 'Fix add', allowTestEdits: ['**'] });
  expect(widened.error).toContain('allowTestEdits');
  expect(await pawl.goal(goal)).toEqual(waiting);
});

/** In an order in which each applies to a queued goal. */
const ON_A_GOAL = {
  get_goal: {},
  edit_goal: { budget: { maxRounds: 3 } },
  steer_goal: { message: 'Go gently' },
  pause_goal: {},
  resume_goal: {},
  cancel_goal: {},
};

describe.runIf(canRunTeam)('on a team server', () => {
  test("over both transports, each tool does what the caller's role allows, in their workspaces alone", async () => {
    const team = await startTeam();
    await Promise.all([team.addWorkspace('shop'), team.addWorkspace('vault')]);
    const secret = await team.admin.start('vault', { objective: 'Rotate the keys' });
    const transports = {
      stdio: (token) => overStdio({ PAWL_HOME: tempDir(), PAWL_URL: team.url, PAWL_TOKEN: token }),
      http: (token) => overHttp({ url: team.url, token }),
    };
    await expect(transports.http('pawl_unknown')).rejects.toThrow('not valid');

    for (const role of ['viewer', 'operator', 'admin']) {
      const workspaces = role === 'admin' ? undefined : ['shop'];
      const { token } = (await team.admin.post('/v1/tokens', { user: role, role, workspaces })).body;
      const mayAct = (name) => role !== 'viewer' || name === 'get_goal';
      for (const [transport, connect] of Object.entries(transports)) {
        const { tools, use } = await connect(token);
        const own = await team.admin.start('shop', { objective: `Serve ${role} over ${transport}` });
        expect(tools.toSorted()).toEqual(['start_goal', 'list_goals', ...Object.keys(ON_A_GOAL)].toSorted());

        for (const [name, input] of Object.entries(ON_A_GOAL)) {
          const expected = mayAct(name) ? { id: own.id } : { error: expect.stringContaining('role operator') };
          expect(await use(name, { goal: own.title.toUpperCase(), ...input }), name).toMatchObject(expected);
          for (const goal of workspaces ? [secret.id, secret.title] : []) {
            const error = `No goal has the id or title "${goal}". list_goals shows them all.`;
            expect(await use(name, { goal, ...input }), name).toEqual({ error });
          }
        }
        expect((await team.admin.get(`/v1/goals/${own.id}`)).body).toMatchObject(
          role === 'viewer' ? { lastSeq: 1 } : { status: 'cancelled', budget: { maxRounds: 3 }, lastSeq: 6 },
        );

        const start = async (workspace) => (await use('start_goal', { workspace, objective: 'Fix add' })).owner;
        expect(await start('shop')).toBe(mayAct('start_goal') ? role : undefined);
        expect(await start('vault')).toBe(workspaces ? undefined : role);
        const { items } = await use('list_goals', { search: 'rotate' });
        expect(items.map(({ id }) => id)).toEqual(workspaces ? [] : [secret.id]);
      }
    }
  });

  test('a title that several goals share, or part of one, acts on none and lists them', async () => {
    const team = await startTeam();
    await team.addWorkspace('shop');
    const { use } = await overHttp(team, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
    const start = async () => (await use('start_goal', { objective: 'Mend the cart' })).id;
    const [first, second] = [await start(), await start()];

    for (const goal of ['Mend the cart', 'cart']) {
      expect((await use('cancel_goal', { goal })).error).toMatch(new RegExp(`${second}: Mend.*\n${first}: Mend`));
    }
    await use('edit_goal', { goal: first.slice(0, 6), objective: 'Mend the till' });
    expect((await use('list_goals', { status: ['queued'] })).items).toHaveLength(2);
    expect((await use('get_goal', { goal: first })).objective).toBe('Mend the till');
    await team.addWorkspace('vault');
    expect((await use('start_goal', { objective: 'Fix add' })).error).toContain('one of: shop, vault');
  });
});
