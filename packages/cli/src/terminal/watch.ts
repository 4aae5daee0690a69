import { type FollowOptions, follow, isActive } from '@pawl/client';
import type { Goal } from '@pawl/proto';
import { Fault, messageOf } from '@pawl/proto/fault';
import { reconnect } from '../connect.ts';
import { EXIT, exitCodeOf } from '../exit.ts';
import { heading, outcomeAndNextSteps, statusLine } from './goal-view.ts';
import { type Intent, ownsKeyboard, press, readKeys, suspend } from './keys.ts';
import { print, printJson, writeLine } from './output.ts';
import { type Footer, openScreen } from './screen.ts';
import { bold, dim, yellow } from './style.ts';
import { inert } from './text.ts';
import { milestone } from './timeline.ts';

const KEYS = '^C pause · esc cancel · d detach';
/** In a narrower terminal the status line would crowd the keys out, so they are listed above it. */
const COLUMNS_FOR_KEYS = 100;

interface Watch {
  /** The `seq` of the last event that is old news. */
  after: number;
  /** Whether Ctrl-C and the other keys act on the goal. */
  steer: boolean;
  /** Progress then goes to standard error. */
  json?: boolean;
  connect?: FollowOptions['connect'];
}

/** Follows a goal, then says how it ended and sets the exit code to match. */
export async function watchToEnd(start: Goal, options: Watch): Promise<void> {
  const goal = await watch(start, options);
  if (options.json) printJson(goal);
  else print(`\n${outcomeAndNextSteps(goal)}`);
  process.exitCode = isActive(goal) ? EXIT.done : exitCodeOf(goal);
}

/** Shows a goal's progress until it stops or the user detaches, and returns it as last seen. */
export async function watch(start: Goal, { after, steer, json, connect = reconnect }: Watch): Promise<Goal> {
  const stream = json ? process.stderr : process.stdout;
  const detach = new AbortController();
  let goal = start;
  let round = start.rounds;
  let clock = { seconds: start.usage.activeSeconds, at: performance.now() };
  let asking = false;
  let hint = '';

  function footer(): Footer {
    if (asking)
      return { text: `${bold('Cancel this goal for good?')} What has landed stays. ${bold('y/N')}`, hint: '' };
    return { text: statusLine(goal, round, elapsed()), hint };
  }
  const elapsed = () => clock.seconds + (goal.status === 'running' ? (performance.now() - clock.at) / 1000 : 0);

  writeLine(stream, `${heading(start)}\n`);
  const screen = openScreen(stream, footer);

  async function act(intent: Intent | undefined): Promise<void> {
    if (intent === 'detach') detach.abort();
    if (intent === 'suspend') suspend();
    if (intent !== 'pause' && intent !== 'cancel') return;
    try {
      await (await connect(0))[intent](goal.id);
    } catch (error) {
      // A goal that has just stopped by itself needs no stopping. Otherwise the user must not be kept here.
      if (!(error instanceof Fault && error.kind === 'conflict')) detach.abort(error);
    }
  }

  const onInterrupt = () => act('pause');
  if (steer) process.on('SIGINT', onInterrupt);
  let releaseKeys = () => {};
  if (steer && screen.live && ownsKeyboard()) {
    if (stream.columns >= COLUMNS_FOR_KEYS) hint = KEYS;
    else screen.line(`${dim(KEYS)}\n`);
    releaseKeys = readKeys((key) => {
      const pressed = press(key, asking);
      asking = pressed.asking;
      screen.draw();
      act(pressed.intent);
    });
  }

  try {
    for await (const progress of follow({ connect, id: start.id, after, signal: detach.signal })) {
      if (progress.kind === 'outage') {
        screen.line(`${yellow('!')} ${inert(progress.reason)} Waiting for it.`);
        continue;
      }
      // The server adds to the active time in steps, and the clock on screen must not run backwards.
      clock = { seconds: Math.max(elapsed(), progress.goal.usage.activeSeconds), at: performance.now() };
      goal = progress.goal;
      round = Math.max(round, goal.rounds, progress.events.at(-1)?.round ?? 0);
      for (const line of progress.events.map(milestone)) if (line) screen.line(line);
    }
  } finally {
    releaseKeys();
    process.off('SIGINT', onInterrupt);
    screen.close();
  }
  if (detach.signal.reason instanceof Fault) {
    throw new Fault('unavailable', `${messageOf(detach.signal.reason)} Goal ${goal.id} was not stopped.`);
  }
  return goal;
}
