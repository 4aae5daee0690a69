/** Holds the database against what the remote, the model, the webhook and the user saw. It uses none of Pawl's own rules. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { NOTIFIED, STORIES } from './plan.ts';

const ofType = (events, type) => events.filter((event) => event.type === type);

/** Each yields what breaks it, for one goal. */
const PROMISES = {
  *'every goal ends rightly'({ goal, state, events, commits }) {
    const { rounds, maxCalls } = STORIES[goal.story];
    const stops = [...ofType(events, 'goal.blocked'), ...ofType(events, 'goal.needs_review')];
    for (const { data } of stops) {
      if (!maxCalls || data.stopReason !== 'call_budget') yield `it needed a person: ${data.detail}`;
    }
    if (state.step.kind !== 'ended') yield `it is stuck at ${state.step.kind}, ${state.status}`;
    if (state.status === 'cancelled' && !goal.cancelled && stops.length === 0) yield 'nobody cancelled it';
    if (state.status !== 'completed') return;
    const delivered = commits.find(({ commit }) => commit === state.head);
    if (!delivered?.files.includes(`${goal.name}/${rounds}`)) yield 'it completed, and its work is not on the remote';
  },

  *'no round lands twice'({ events, commits }) {
    const rounds = commits.map(({ round }) => round);
    if (new Set(rounds).size < rounds.length) yield `the remote has rounds ${rounds}`;
    const recorded = ofType(events, 'round.landed').map(({ data }) => data.commit);
    const pushed = commits.map(({ commit }) => commit);
    if (!isDeepStrictEqual(recorded.toSorted(), pushed.toSorted())) yield `[${recorded}] landed, not [${pushed}]`;
  },

  *'no round lands unverified'({ goal, events, commits }) {
    const verified = ofType(events, 'round.verified').map(({ data }) => data.commit);
    for (const { commit, files } of commits) {
      if (!verified.includes(commit)) yield `${commit} was never verified`;
      if (files.includes(`${goal.name}/broken`)) yield `${commit} breaks a test`;
    }
  },

  *'events have no gap'({ goal, state, events }) {
    const numbers = (list) => list.map(({ seq }) => seq);
    const all = Array.from({ length: state.lastSeq }, (_, index) => index + 1);
    if (!isDeepStrictEqual(numbers(events), all)) yield `the database has ${numbers(events)}`;
    if (!isDeepStrictEqual(goal.seen, events.slice(0, goal.seen.length))) yield `the user saw ${numbers(goal.seen)}`;
  },

  *'nothing acknowledged is lost'({ goal, events, twins }) {
    if (twins > 1) yield `one request started ${twins} goals`;
    for (const { status, lastSeq } of goal.acknowledged) {
      if (!['paused', 'cancelled'].includes(status)) continue;
      if (ofType(events.slice(0, lastSeq), `goal.${status}`).length === 0) yield `it was never ${status}`;
    }
  },

  // One may come again, under the same id.
  *'every notification arrives, in order'({ events, heard }) {
    const label = ({ seq, type }) => `${seq} ${type}`;
    const owed = events.filter(({ type }) => NOTIFIED.includes(type)).map(label);
    const distinct = [...new Map(heard.map((each) => [each.id, label(each)])).values()];
    if (!isDeepStrictEqual(distinct, owed)) yield `the webhook heard [${distinct}], not [${owed}]`;
  },

  *'the journal is whole, and no recorded call is made again'({ events }) {
    let [prompted, unanswered] = [false, 0];
    for (const { seq, type, data } of events) {
      if (type === 'round.started') [prompted, unanswered] = [false, 0];
      if (data.role !== 'actor') continue;
      if (type === 'model.prompted') prompted = true;
      if (type === 'model.replied') unanswered += data.parts.filter(({ type }) => type !== 'text').length;
      if (type === 'tool.finished') unanswered -= 1;
      if (type === 'model.reserved' && (!prompted || unanswered !== 0)) yield `a turn is missing before event ${seq}`;
    }
    // One reply names the goal, and one gives each verdict.
    const replies = ofType(events, 'model.replied').filter(({ data }) => data.role === 'judge').length;
    const asked = ofType(events, 'model.prompted').filter(({ data }) => data.role === 'judge').length;
    if (replies > asked) yield `the judge was paid ${replies} times for ${asked} questions`;
  },

  *'usage is never under-counted'({ goal: { model }, state: { usage }, events }) {
    const served = model.calls.reduce((sum, { tokens }) => sum + tokens, 0);
    const charged = usage.inputTokens + usage.outputTokens;
    if (charged < served) yield `${served} tokens were served, and ${charged} charged`;
    if (usage.calls < model.calls.length) yield `${model.calls.length} calls were made, and ${usage.calls} counted`;
    const reserved = ofType(events, 'model.reserved');
    for (const [index, { at }] of model.calls.entries()) {
      if (!(Date.parse(reserved[index]?.at) <= at)) yield `call ${index + 1} was made before it was reserved`;
    }
  },

  *'no call budget is passed'({ goal: { model }, state: { budget } }) {
    if (model.calls.length > budget.maxCalls) yield `${model.calls.length} calls were made, of ${budget.maxCalls}`;
  },

  // A call starts with its reservation, and none reaches the model without one.
  *'no call starts after a pause'({ events }) {
    let stopped = false;
    for (const { seq, type } of events) {
      if (['goal.paused', 'goal.cancelled', 'goal.resumed'].includes(type)) stopped = type !== 'goal.resumed';
      if (stopped && type === 'model.reserved') yield `event ${seq} reserves one`;
    }
  },
};

/** The commits on any branch of a remote that some goal made, with the files in each. */
function commitsOn({ repository }) {
  const trailer = (key) => `%(trailers:key=Pawl-${key},valueonly,separator=)`;
  const log = repository.git('log', '--all', '--name-only', `--format=%x00%H ${trailer('Goal')} ${trailer('Round')}`);
  return log.split('\0').map((entry) => {
    const [commit, goalId, round, ...files] = entry.split(/\s/);
    return { commit, goalId, round, files };
  });
}

/** Folders of sandboxes, and processes that have one mounted. */
function sandboxesLeft({ path }) {
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  const processes = readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && commandOf(pid).includes(path));
  const folders = readdirSync(join(path, 'sandboxes')).filter((name) => !name.startsWith('.'));
  return [...folders, ...processes.map((pid) => `process ${pid}`)];
}

/** Returns the violations. A last notification may take `patienceMs` to come, and a dead worker's sandbox to go. */
export async function check(world, { patienceMs = 90_000 } = {}) {
  const { sql } = world.postgres;
  const deadline = Date.now() + patienceMs;
  const isSettled = async () => sandboxesLeft(world.disk).length + (await sql`select from followers`).length === 0;
  while (!(await isSettled()) && Date.now() < deadline) await world.wait(250);

  const states = (await sql`select state from goals`).map(({ state }) => state);
  const commits = world.remotes.flatMap(commitsOn);
  const violations = world.replicas.flatMap(({ crashes }) => crashes.map((crash) => `no service crashes: ${crash}`));

  for (const goal of world.goals) {
    const state = states.find(({ id }) => id === goal.id);
    if (!state) {
      violations.push(`every goal ends rightly: ${goal.name}: it is not in the database`);
      continue;
    }
    const events = (await sql`select body from events where goal_id = ${goal.id} order by seq`).map(({ body }) => body);
    const twins = states.filter(({ objective }) => objective === state.objective).length;
    const own = (list) => list.filter(({ goalId }) => goalId === goal.id);
    const facts = { goal, state, events, twins, commits: own(commits), heard: own(world.webhook.heard) };
    const found = Object.entries(PROMISES).flatMap(([promise, breaches]) =>
      [...breaches(facts)].map((breach) => `${promise}: ${goal.name} ${goal.id}: ${breach}`),
    );
    if (found.length > 0) for (const event of events) world.log(`${goal.id} ${JSON.stringify(event)}`);
    violations.push(...found);
  }

  return [...violations, ...sandboxesLeft(world.disk).map((left) => `no sandbox is left: ${left}`)];
}
