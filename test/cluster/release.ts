/** The installed release, as a team uses it: through kubectl, Helm and the API. */
import { randomBytes } from 'node:crypto';
import { createClient, follow } from '@pawl/client';
import { beforeEach, expect, inject, onTestFailed, onTestFinished, vi } from 'vitest';
import { scriptModel } from '../e2e/script.ts';
import { serveGit } from '../git-server.ts';
import { makeRepository } from '../repository.ts';
import { run } from './programs.ts';

export const release = inject('release');
export const api = createClient(release);

export const kubectl = (...args) => run('kubectl', ['--namespace', release.namespace, ...args]);
export const helm = (...args) => run('helm', ['--namespace', release.namespace, ...args]);
export const get = async (...args) => JSON.parse(await kubectl('get', '--output', 'json', ...args));
export const inSandboxes = (...args) => run('kubectl', ['--namespace', release.values.sandbox.namespace, ...args]);

export const eventually = (check, timeout = 60_000) => vi.waitFor(check, { timeout, interval: 250 });

beforeEach(async () => {
  await eventually(() => api.workspaces());
  onTestFailed(async () => {
    console.error(await kubectl('get', 'pods'), '\n', await inSandboxes('get', 'pods,pvc'));
    console.error(
      await kubectl('logs', '--selector', 'app.kubernetes.io/name=pawl', '--prefix', '--tail=5', '--ignore-errors'),
    );
  });
});

/** Scripts the release's model. When the test ends, so do its goals, before they can reach the next test's script. */
export async function script(roles) {
  const model = await scriptModel(roles, undefined, { host: release.host, port: release.ports.model });
  onTestFinished(async () => {
    const { items } = await eventually(() => api.goals());
    for (const { id, status } of items) if (status !== 'completed') await eventually(() => api.cancel(id));
  });
  return model;
}

/** A repository on a git server of the test's own, and a workspace for it. */
export async function workspaceOf(files, more = {}, name = `team-${randomBytes(3).toString('hex')}`) {
  const repository = makeRepository(files);
  const { location, token } = await serveGit(repository, release.keys.git, { host: release.host });
  const credential = { kind: 'https', username: 'bot', token };
  await api.createWorkspace({ name, repository: location, credential, ...more });
  return { name, repository };
}

export async function apply(name, spec) {
  const goalRun = { apiVersion: 'pawl.dev/v1alpha1', kind: 'GoalRun', metadata: { name }, spec };
  await run('kubectl', ['--namespace', release.namespace, 'apply', '--filename', '-'], goalRun);
}

export const patch = (name, spec) =>
  kubectl('patch', 'goalrun', name, '--type=merge', '--patch', JSON.stringify({ spec }));

/** Waits for a GoalRun's status to show these fields for its present spec, and returns all of it. */
export const statusShows = (name, fields) =>
  eventually(async () => {
    const { metadata, status } = await get('goalrun', name);
    expect(status).toMatchObject({ ...fields, observedGeneration: metadata.generation });
    return status;
  });

/** Follows a goal over WebSocket until it stops. */
export async function followToStop(id) {
  const seen = { events: [], goal: undefined };
  for await (const progress of follow({ connect: () => api, id })) {
    if (progress.kind !== 'events') continue;
    seen.events.push(...progress.events);
    seen.goal = progress.goal;
  }
  return seen;
}

export const nothingIsLeft = () =>
  eventually(async () => expect(await inSandboxes('get', 'pods,persistentvolumeclaims', '--output', 'name')).toBe(''));
