/** Every tool goes through the public API with the caller's token, so it can do no more than the caller can. */
import type { McpServer, ToolAnnotations } from '@modelcontextprotocol/server';
import { allPages, type Client } from '@pawl/client';
import { Fault, type Goal, type Lent, type NewGoal } from '@pawl/proto';
import * as Mcp from '@pawl/proto/mcp';
import type { z } from 'zod';
import { asAnAgent, refuseToDropApproval, refuseToPassReview } from './acceptance.ts';
import { findGoal } from './find-goal.ts';

/** Where the agent sits: all that differs between the transports. */
export interface Seat {
  version: string;
  /** Called for each tool, since a local server may have restarted since the last. */
  connect(): Promise<Client>;
  /** Where a goal runs when the agent names no workspace. Left out, in the caller's only one. */
  place?(client: Client): Promise<Pick<NewGoal, 'workspace' | 'from'>>;
  lend?(): Promise<Lent>;
}

const READS: ToolAnnotations = { readOnlyHint: true };
const ADDS: ToolAnnotations = { destructiveHint: false };
const DESTROYS: ToolAnnotations = { destructiveHint: true };

export function addTools(server: McpServer, seat: Seat): void {
  /** An agent pays for every word, so a reply is cut down to the fields of `output`. */
  function tool<Input extends z.ZodObject, Output extends z.ZodObject>(
    name: string,
    { input, output, ...about }: { description: string; annotations: ToolAnnotations; input: Input; output: Output },
    run: (client: Client, input: z.output<Input>) => Promise<z.input<Output>>,
  ): void {
    const schemas: Record<'inputSchema' | 'outputSchema', z.ZodObject> = { inputSchema: input, outputSchema: output };
    server.registerTool(name, { ...about, ...schemas }, async (given) => {
      const structuredContent = output.parse(await run(await seat.connect(), given as z.output<Input>));
      return { structuredContent, content: [{ type: 'text', text: JSON.stringify(structuredContent) }] };
    });
  }

  const onGoal = <Input extends z.ZodObject<typeof Mcp.OnGoal.shape>>(
    name: string,
    about: { description: string; annotations: ToolAnnotations; input: Input },
    run: (client: Client, goal: Goal, input: z.output<Input>) => Promise<Goal>,
  ) =>
    tool(name, { ...about, output: Mcp.GoalSummary }, async (client, input) =>
      run(client, await findGoal(client, input.goal), input),
    );

  tool(
    'start_goal',
    {
      description: 'Start a goal, and return at once. Pawl edits, tests and commits until the objective is proven met.',
      annotations: ADDS,
      input: Mcp.StartGoal,
      output: Mcp.GoalSummary,
    },
    async (client, { workspace, ...request }) => {
      const lent = await seat.lend?.();
      const place = workspace ? { workspace } : await (seat.place ?? onlyWorkspace)(client);
      return client.createGoal({ ...place, ...request, ...lent, origin: { channel: 'mcp' } });
    },
  );

  tool(
    'get_goal',
    {
      description: 'How a goal stands: its status, why it stopped, its plan, criteria, tests and cost.',
      annotations: READS,
      input: Mcp.GetGoal,
      output: Mcp.GoalDetails,
    },
    async (client, input) => {
      const goal = await findGoal(client, input.goal);
      const report = input.report ? new TextDecoder().decode(await client.markdownReport(goal.id)) : undefined;
      return { ...goal, checklist: goal.plan.checklist, report };
    },
  );

  tool(
    'list_goals',
    { description: 'List goals, newest first.', annotations: READS, input: Mcp.ListGoals, output: Mcp.GoalList },
    (client, query) => client.goals(query),
  );

  onGoal(
    'edit_goal',
    { description: "Replace a goal's objective, or change its budget.", annotations: DESTROYS, input: Mcp.EditGoal },
    (client, goal, { objective, budget }) => {
      if (!objective && !budget) throw new Fault('invalid', 'Give an objective or a budget.');
      if (objective) refuseToDropApproval(goal);
      return client.edit(goal.id, { objective, budget });
    },
  );

  onGoal(
    'steer_goal',
    {
      description: 'Send a goal advice, or the answer to its question. An answer resumes it.',
      annotations: ADDS,
      input: Mcp.SteerGoal,
    },
    (client, goal, { message }) => {
      refuseToPassReview(goal);
      return client.say(goal.id, { text: asAnAgent(message) });
    },
  );

  onGoal(
    'pause_goal',
    { description: 'Stop a goal until it is resumed.', annotations: ADDS, input: Mcp.OnGoal },
    (client, { id }) => client.pause(id),
  );

  onGoal(
    'resume_goal',
    {
      description: 'Carry on with a paused or blocked goal. If a budget ran out, it gets a fresh allowance.',
      annotations: ADDS,
      input: Mcp.ResumeGoal,
    },
    async (client, goal, { budget }) => {
      refuseToPassReview(goal);
      return client.resume(goal.id, { budget, ...(await seat.lend?.()) });
    },
  );

  onGoal(
    'cancel_goal',
    { description: 'End a goal for good. Rounds that landed stay.', annotations: DESTROYS, input: Mcp.OnGoal },
    (client, { id }) => client.cancel(id),
  );
}

async function onlyWorkspace(client: Client): Promise<{ workspace: string }> {
  const names = (await allPages(client.workspaces)).map(({ name }) => name);
  const [workspace, other] = names;
  if (!workspace) throw new Fault('invalid', 'There is no workspace yet. An admin must add one.');
  if (other) throw new Fault('invalid', `Name the workspace, one of: ${names.join(', ')}.`);
  return { workspace };
}
