/** What Pawl acts on. Each server tells of an effect once it has happened, and before Pawl can know that. */
import { json } from 'node:stream/consumers';
import { startScriptedModel } from '@pawl/scripted-model';
import { onTestFinished, vi } from 'vitest';
import { serveGit } from '../git-server.ts';
import { makeRepository } from '../repository.ts';
import { serve } from '../serve.ts';
import { answer, goalNameIn, PROJECT } from './project.ts';

const USAGE = { input: 100, cached: 0, output: 10 };

/** A goal's `model.upsets` are answers that take the place of its next ones, and `model.calls` is the log. */
export async function serveModel(goalNamed, reach) {
  function script(request) {
    const goal = goalNamed(goalNameIn(request));
    const upset = goal.model.upsets.shift();
    goal.model.calls.push({ at: Date.now(), tokens: upset ? 0 : USAGE.input + USAGE.output });
    if (upset) return upset;
    reach(goal, `${request.role === 'other' ? 'brief' : request.role} answered`);
    return { ...answer(goal, request), usage: USAGE };
  }

  let server = await startScriptedModel(script);
  const port = Number(new URL(server.url).port);
  onTestFinished(() => server.close());
  return {
    url: server.url,
    async cut(downtime) {
      await server.close();
      await downtime();
      server = await vi.waitFor(() => startScriptedModel(script, { port }), { timeout: 120_000, interval: 500 });
    },
  };
}

/** `heard` holds each notification that came whole. A gateway posts to a path of its own, which is given to `onHeard`. */
export async function serveWebhook(onHeard) {
  const heard = [];
  const host = await serve(async (request, response) => {
    const body = await json(request).catch(() => null);
    if (body) {
      heard.push({ id: request.headers['webhook-id'], type: body.type, seq: body.data.seq, goalId: body.data.goal.id });
      onHeard(body.data.goal.id, request.url.slice(1));
    }
    response.end();
  });
  return { url: `http://${host}`, heard };
}

/** `onPush` is given the id of the goal whose commit has just been taken. */
export async function serveRemote(name, onPush) {
  const repository = makeRepository(PROJECT);
  const server = await serveGit(repository, 'git-token');
  repository.git('config', 'core.bare', 'true');
  repository.git('config', 'receive.autoGc', 'false');
  let cuts = 0;

  server.intercept = (request, response) => {
    if (cuts > 0) return response.destroy();
    if (request.method !== 'POST' || !request.url.endsWith('receive-pack')) return false;
    let commit = null;
    request.once('data', (chunk) => ([, commit] = / (\w{40}) refs\//.exec(chunk) ?? []));
    const end = response.end.bind(response);
    response.end = (body) => {
      if (commit && body.includes('ok refs/')) {
        onPush(repository.git('log', '-1', '--format=%(trailers:key=Pawl-Goal,valueonly)', commit));
      }
      return cuts > 0 ? response.destroy() : end(body);
    };
    return false;
  };

  return {
    repository,
    workspace: {
      name,
      repository: server.location,
      credential: { kind: 'https', username: 'bot', token: 'git-token' },
    },
    async cut(downtime) {
      cuts += 1;
      await downtime();
      cuts -= 1;
    },
    /** Somebody else commits to main. */
    overtake() {
      const tip = repository.git('rev-parse', 'main');
      const commit = repository.git('commit-tree', '-p', tip, '-m', 'Other work', `${tip}^{tree}`);
      try {
        repository.git('update-ref', 'refs/heads/main', commit, tip);
      } catch {
        // A push got there first, which moves the branch just as well.
      }
    },
  };
}
