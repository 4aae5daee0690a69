import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chartFiles } from '../scripts/chart-files.ts';

test("the chart's resource definition and values schema are current", () => {
  for (const [file, text] of chartFiles) expect(readFileSync(file, 'utf8'), 'run `pnpm generate`').toBe(text);
});
