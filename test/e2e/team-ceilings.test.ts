import { describe, expect, test } from 'vitest';
import { bash, fixAdd, say, scriptModel } from './script.ts';
import { canRunTeam, startTeam, WORKERS } from './team.ts';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe.runIf(canRunTeam)('ceilings', () => {
  test("goals in two controllers together stay under their workspace's ceiling, which no resume passes", async () => {
    let billed = 0;
    /** Never finishes, and uses most of the room that it is given to answer. */
    const spendthrift = ({ body, bytes }) => {
      const usage = {
        input: Math.floor(bytes / 5),
        cached: 0,
        output: Math.floor(0.8 * (body.max_tokens ?? body.max_completion_tokens)),
      };
      billed += usage.input + usage.output;
      return { ...bash(`echo ${billed}`), usage };
    };
    const free = { ...say('A title'), usage: { input: 1, cached: 0, output: 1 } };
    const model = await scriptModel({ actor: spendthrift, other: () => free });
    const team = await startTeam({ model, services: [...WORKERS, 'controller'] });
    await team.addWorkspace('shop');
    const people = await Promise.all(['ana', 'ben', 'cy'].map((user) => team.person(user, 'operator')));
    await team.admin.cli(['ceiling', 'workspace', 'shop', '--max-tokens', '150000']);

    const started = await Promise.all(people.map((person) => person.start('shop', { budget: { maxTokens: 1e9 } })));
    const goals = await Promise.all(started.map(({ id }) => team.admin.wait(id)));

    for (const goal of goals) {
      expect(goal).toMatchObject({ status: 'blocked', stopReason: 'ceiling' });
      expect(goal.detail).toContain('ceiling of workspace shop (150000 tokens)');
    }
    const { workspaces, users } = JSON.parse((await team.admin.cli(['usage', '--json'])).stdout);
    expect(workspaces).toMatchObject([{ name: 'shop', goals: 3, calls: model.requests.length, tokens: billed + 6 }]);
    expect(sum(users.map(({ tokens }) => tokens))).toBe(billed + 6);
    expect(billed).toSatisfy((tokens) => tokens > 135_000 && tokens <= 150_000);
    expect((await people[0].get('/v1/usage')).body.users).toMatchObject([{ name: 'ana' }]);

    const calls = model.requests.length;
    await team.admin.post(`/v1/goals/${goals[0].id}/resume`, { budget: { maxTokens: null } });
    expect(await team.admin.wait(goals[0].id)).toMatchObject({ stopReason: 'ceiling' });
    expect(model.requests).toHaveLength(calls);
  });

  test("a person's ceiling in dollars stops a goal that is under way, until an admin raises it", async () => {
    const lowerCeiling = async () => {
      await team.admin.send('PUT', '/v1/ceilings/user/Ana', { maxCostUsd: 0.001 });
      return fixAdd[0];
    };
    const model = await scriptModel({ actor: [lowerCeiling, fixAdd[1]] }, 'anthropic/claude-sonnet-4-5');
    const team = await startTeam({ model, services: WORKERS });
    await team.addWorkspace('shop');
    const ana = await team.person('ana', 'operator');
    const { id } = await ana.start('shop');
    expect((await ana.wait(id)).detail).toContain('ceiling of user ana (0.001 US dollars)');
    expect(model.of('actor')).toHaveLength(1);

    await team.admin.cli(['ceiling', 'user', 'ana', '--max-cost', '20']);
    await ana.post(`/v1/goals/${id}/resume`);

    const { status, usage } = await ana.wait(id);
    expect(status).toBe('completed');
    const [spent] = (await ana.get('/v1/usage')).body.users;
    expect(spent).toMatchObject({ costUsd: expect.closeTo(usage.costUsd, 9), ceiling: { maxCostUsd: 20 } });
    expect((await ana.get('/v1/usage?month=2001-01')).body.workspaces).toEqual([]);
  });

  test('a model with no price makes no call under a ceiling in dollars', async () => {
    const model = await scriptModel();
    const team = await startTeam({ model, services: ['controller'] });
    await team.addWorkspace('shop');
    await team.admin.send('PUT', '/v1/ceilings/workspace/shop', { maxCostUsd: 100 });

    const goal = await team.admin.wait((await team.admin.start('shop')).id);

    expect([goal.stopReason, model.requests]).toEqual(['usage_unknown', []]);
  });
});
