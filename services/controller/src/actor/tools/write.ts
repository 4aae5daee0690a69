import { defineTool } from '@pawl/agent';
import { z } from 'zod';
import type { Hands } from '../hands.ts';
import { Path, writeFile } from './files.ts';

export const write = defineTool({
  name: 'write',
  description: 'Create or replace a file, and its folders.',
  input: z.object({ path: Path, content: z.string() }),
  run: ({ path, content }, { sandbox }: Hands) => writeFile(sandbox, path, Buffer.from(content), `Wrote ${path}.`),
});
