/** The reference that is generated from the shapes. `pnpm generate` writes it anew. */
import { expect, test } from 'vitest';
import { z } from 'zod';
import { FixedTerms, GoalRunSpec, GoalRunStatus } from '../src/goal-run.ts';
import { DEFAULT_BUDGET, DEFAULT_SETTINGS, EventData, LIMITS, ProjectFile, SettingsLayer } from '../src/index.ts';
import { code, table } from './table.ts';

function meaningOf(shape) {
  const { description = '', enum: choices } = z.toJSONSchema(shape, { io: 'input' });
  return [description, choices && `One of ${choices.map(code).join(', ')}.`].filter(Boolean).join(' ');
}

function settingRow([name, shape]) {
  const fallback = { ...DEFAULT_SETTINGS, budget: DEFAULT_BUDGET }[name];
  const isEmpty = fallback === undefined || ['[]', '{}'].includes(JSON.stringify(fallback));
  const meaning = meaningOf(shape);
  return [code(name), name in ProjectFile.shape ? 'yes' : '', isEmpty ? '' : code(JSON.stringify(fallback)), meaning];
}

test("pawl.yaml's JSON Schema is current", async () => {
  const schema = z.toJSONSchema(ProjectFile, { io: 'input', target: 'draft-7' });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../generated/pawl.schema.json');
});

test('the table of settings is current', async () => {
  const rows = Object.entries(SettingsLayer.shape).map(settingRow);
  const page = `# Settings of a goal\n\n${table([['Setting', 'In `pawl.yaml`', 'Default', 'Meaning'], ...rows])}\n`;
  await expect(page).toMatchFileSnapshot('../../docs/generated/settings.md');
});

test("the table of a GoalRun's fields is current", async () => {
  const rows = Object.entries(GoalRunSpec.shape).map(([name, shape]) => [
    code(name),
    shape.safeParse(undefined).success ? '' : 'yes',
    name in FixedTerms.shape ? '' : 'yes',
    meaningOf(shape),
  ]);
  const status = Object.entries(GoalRunStatus.shape).map(([name, shape]) => [code(name), meaningOf(shape)]);
  const spec = `## Spec\n\n${table([['Field', 'Required', 'Editable', 'Meaning'], ...rows])}`;
  const page = `# A GoalRun's fields\n\n${spec}\n\n## Status\n\n${table([['Field', 'Meaning'], ...status])}\n`;
  await expect(page).toMatchFileSnapshot('../../docs/generated/goalrun.md');
});

test('the table of events is current', async () => {
  const rows = Object.entries(EventData).map(([type, { shape }]) => [
    code(type),
    Object.keys(shape).map(code).join(', '),
  ]);
  const page = `# Events\n\n${table([['`type`', 'Fields of `data`'], ...rows])}\n`;
  await expect(page).toMatchFileSnapshot('../../docs/generated/events.md');
});

const LIMIT_MEANINGS = {
  objectiveChars: ['An objective', '400'],
  titleChars: ['A title', 'Cut at a word'],
  messageChars: ['All the messages to one goal', '409'],
  goalMessages: ['Messages to one goal, and changes of its objective', '409'],
  goalAttachments: ['Attachments of one goal', '409'],
  commandChars: ['A command in a setting or a criterion', '400'],
  listItems: ['Items of a list in a request or a setting', '400'],
  termsChars: ["A goal's settings, and its criteria, as JSON", '400'],
  projectFileBytes: ['`pawl.yaml`', '400'],
  requestBytes: ['A request, with its attachments and hidden checks', '413'],
  chatHookBytes: ['A webhook from a chat platform', '413'],
  forgeHookBytes: ['A webhook from a forge', '413'],
  requestValues: ["Values in a request's JSON", '400'],
  requestDepth: ["Levels of nesting in a request's JSON", '400'],
  requestSeconds: ['The time that a request takes to arrive', '408'],
  teamRequestsPerMinute: [
    "One person's requests a minute to a team's replica, unless `requestsPerMinute` is set",
    '429',
  ],
  localRequestsPerMinute: ['Requests a minute to a local server', '429'],
  strangerRequestsPerMinute: ['Requests a minute from one address, with no valid token', '429'],
  callerSockets: ["One person's WebSockets to one replica", '429'],
  socketMessageBytes: ['A message from a WebSocket client', 'Closed with 1009'],
  socketBufferBytes: ['What waits for a WebSocket client, plus one event or goal', 'No more is read for it'],
  pageBytes: ['A page of events or goals, plus one of them', 'The page ends, with a `next`'],
  diffBytes: ['A diff that the API returns', '400'],
  replyBytes: ["A model server's response", 'The call fails'],
  bundleBytes: ['What one round adds, compressed', 'The actor is told what to delete'],
  fileBytes: ["A file that the actor's file tools read or edit", 'The actor is told to use bash'],
  toolOutputBytes: ["What a model sees of one tool's output", 'Head and tail are kept'],
  testOutputBytes: ['What a test command prints', 'Head and tail are kept'],
  testReportBytes: ["One run's test reports, or the full names of its tests", 'The run fails'],
  testReportRecords: ["Lines and tags in one run's test reports", 'The run fails'],
  testNameChars: ["Each part of a test's name", 'Cut'],
};

function amountOf(name, value) {
  if (name.endsWith('Bytes')) return value < 2 ** 20 ? `${value / 2 ** 10} KiB` : `${value / 2 ** 20} MiB`;
  return value.toLocaleString('en') + ({ Chars: ' characters', Seconds: ' s' }[/[A-Z][a-z]+$/.exec(name)[0]] ?? '');
}

test('the table of limits is current, and leaves none out', async () => {
  const rows = Object.entries(LIMITS).map(([name, value]) => {
    expect(LIMIT_MEANINGS).toHaveProperty(name);
    const [what, beyond] = LIMIT_MEANINGS[name];
    return [what, amountOf(name, value), beyond];
  });
  const page = `# Limits\n\nA number is the HTTP status of a refusal, which names the limit.\n\n${table([['What', 'Limit', 'Past it'], ...rows])}\n`;
  await expect(page).toMatchFileSnapshot('../../docs/generated/limits.md');
});
