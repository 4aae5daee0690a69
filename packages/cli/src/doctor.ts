import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@pawl/client';
import { callModel, toolSpec } from '@pawl/model';
import type { ModelAccess } from '@pawl/proto';
import { Fault, messageOf } from '@pawl/proto/fault';
import { z } from 'zod';
import { connect, teamServer } from './connect.ts';
import { EXIT } from './exit.ts';
import type { JsonFlag } from './flags.ts';
import { gitLines } from './git.ts';
import { lend, type ModelFlags, NO_MODEL } from './models.ts';
import { print, printJson } from './terminal/output.ts';
import { bold, mark } from './terminal/style.ts';
import { indent, inert } from './terminal/text.ts';

const MODEL_PATIENCE_MS = 120_000;
const NAME_COLUMNS = 10;

interface Finding {
  name: string;
  ok: boolean;
  detail: string;
}

export async function runDoctor(flags: ModelFlags & JsonFlag): Promise<void> {
  const findings: Finding[] = [];
  for await (const finding of examine(flags)) {
    findings.push(finding);
    const detail = indent(inert(finding.detail), NAME_COLUMNS + 2).trimStart();
    if (!flags.json) print(`${mark(finding.ok)} ${bold(finding.name.padEnd(NAME_COLUMNS))}${detail}`);
  }
  const ok = findings.every((finding) => finding.ok);
  if (flags.json) printJson({ ok, findings });
  process.exitCode = ok ? EXIT.done : EXIT.usage;
}

async function* examine(flags: ModelFlags): AsyncGenerator<Finding> {
  const [git] = gitLines('.', '--version');
  yield { name: 'git', ok: git !== undefined, detail: git ?? 'Not found. Install git.' };
  yield* orFailure('server', async () => examineServer(await connect()));
  yield* orFailure('model', () => examineModels(flags));
}

async function* orFailure(name: string, examination: () => Promise<Finding[]>): AsyncGenerator<Finding> {
  try {
    yield* await examination();
  } catch (error) {
    yield { name, ok: false, detail: messageOf(error) };
  }
}

async function examineServer(client: Client): Promise<Finding[]> {
  const { database, sandbox } = await client.health();
  return [
    { name: 'server', ok: true, detail: client.url },
    { name: 'database', ok: true, detail: database },
    { name: 'sandbox', ...sandbox },
  ];
}

async function examineModels(flags: ModelFlags): Promise<Finding[]> {
  const { models } = await lend(flags);
  if (teamServer()) return [];
  if (!models) throw new Fault('invalid', NO_MODEL);
  const actor = { name: 'model', ...(await tryToolCall(models.actor)) };
  if (isDeepStrictEqual(models.actor, models.judge)) return [actor];
  return [actor, { name: 'judge', ...(await tryToolCall(models.judge)) }];
}

/** A model that never calls a tool can change nothing, and its goal would only stall. */
async function tryToolCall(access: ModelAccess): Promise<Omit<Finding, 'name'>> {
  const request = {
    system: 'You work by calling tools.',
    messages: [{ role: 'user' as const, text: 'Call the echo tool with the text "ok".' }],
    tools: [toolSpec('echo', 'Prints the text.', z.object({ text: z.string() }))],
    // Room for a model that reasons before it answers.
    maxOutputTokens: 2048,
    cacheKey: 'pawl-doctor',
  };
  const { model } = access;
  const answer = await callModel(access, request, AbortSignal.timeout(MODEL_PATIENCE_MS)).catch(() => undefined);
  if (!answer) return { ok: false, detail: `${model} did not answer in ${MODEL_PATIENCE_MS / 1000} seconds.` };
  if (answer.kind === 'failure') return { ok: false, detail: answer.message };
  if (answer.parts.some((part) => part.type === 'tool-call')) return { ok: true, detail: `${model} can call tools` };
  return {
    ok: false,
    detail: `${model} answered without calling the tool that it was asked to, so a goal would stall.\nChoose a model that supports tool calls, or turn them on in its server.`,
  };
}
