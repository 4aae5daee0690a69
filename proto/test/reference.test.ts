/** The reference that is generated from the shapes. `pnpm generate` writes it anew. */
import { expect, test } from 'vitest';
import { z } from 'zod';
import { DEFAULT_BUDGET, DEFAULT_SETTINGS, EventData, ProjectFile, SettingsLayer } from '../src/index.ts';

const table = (rows) =>
  [rows[0], rows[0].map(() => '---'), ...rows.slice(1)].map((row) => `| ${row.join(' | ')} |`).join('\n');
const code = (value) => `\`${value}\``;

function settingRow([name, shape]) {
  const { description = '', enum: choices } = z.toJSONSchema(shape, { io: 'input' });
  const fallback = { ...DEFAULT_SETTINGS, budget: DEFAULT_BUDGET }[name];
  const isEmpty = fallback === undefined || ['[]', '{}'].includes(JSON.stringify(fallback));
  const meaning = [description, choices && `One of ${choices.map(code).join(', ')}.`].filter(Boolean).join(' ');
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

test('the table of events is current', async () => {
  const rows = Object.entries(EventData).map(([type, { shape }]) => [
    code(type),
    Object.keys(shape).map(code).join(', '),
  ]);
  const page = `# Events\n\n${table([['`type`', 'Fields of `data`'], ...rows])}\n`;
  await expect(page).toMatchFileSnapshot('../../docs/generated/events.md');
});
