import { allPages, type Client } from '@pawl/client';
import { Fault, type Goal } from '@pawl/proto';

const CANDIDATES_SHOWN = 20;
/** Anything shorter is more likely a word than the start of an id. */
const ID_PREFIX = /^[a-z0-9]{4,10}$/;

/** By its id, a prefix of that, or its whole title in any letter case. A near miss is offered, and never acted on. */
export async function findGoal(client: Client, name: string): Promise<Goal> {
  const wanted = name.toLowerCase();
  const byId = ID_PREFIX.test(wanted) ? await client.goal(wanted).catch(unlessAbsent) : undefined;
  if (byId?.id === wanted) return byId;

  const near = await allPages((page) => client.goals({ ...page, search: name }));
  const titled = near.filter(({ id, title }) => title.toLowerCase() === wanted && id !== byId?.id);
  const matches = byId ? [byId, ...titled] : titled;
  const [goal, other] = matches;
  if (other) throw new Fault('invalid', `"${name}" could be any of these. Give one's id.\n${lines(matches)}`);
  if (goal) return goal;
  const advice = near.length > 0 ? `These mention it:\n${lines(near)}` : 'list_goals shows them all.';
  throw new Fault('not_found', `No goal has the id or title "${name}". ${advice}`);
}

function unlessAbsent(error: unknown): undefined {
  if (error instanceof Fault && error.kind === 'not_found') return undefined;
  throw error;
}

function lines(goals: Goal[]): string {
  const shown = goals
    .slice(0, CANDIDATES_SHOWN)
    .map(({ id, title, status, workspace, createdAt }) => `${id}: ${title} (${status}, in ${workspace}, ${createdAt})`);
  const rest = goals.length - shown.length;
  return [...shown, ...(rest > 0 ? [`and ${rest} more`] : [])].join('\n');
}
