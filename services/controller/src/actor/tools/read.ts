import { defineTool, pageOf, toolError } from '@pawl/agent';
import { z } from 'zod';
import type { Hands } from '../hands.ts';
import { encodingOf, Path, readFile } from './files.ts';

export const read = defineTool({
  name: 'read',
  description: 'Read a text file.',
  input: z.object({
    path: Path,
    offset: z.int().min(0).optional().describe('First line, from 1.'),
    limit: z.int().positive().optional().describe('Number of lines.'),
  }),
  async run({ path, ...lines }, { sandbox }: Hands, { maxBytes }) {
    const bytes = await readFile(sandbox, path);
    if (!Buffer.isBuffer(bytes)) return bytes;
    if (bytes.includes(0)) return toolError(`${path} is binary, of ${bytes.length} bytes. Inspect it with bash.`);
    return { output: pageOf(bytes.toString(encodingOf(bytes)), { ...lines, maxBytes }) };
  },
});
