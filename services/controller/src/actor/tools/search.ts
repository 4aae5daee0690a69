import { defineTool, toolError } from '@pawl/agent';
import { z } from 'zod';
import type { Hands } from '../hands.ts';

const SEARCH = `git grep --no-color --untracked -I -n -E -e "$PATTERN" -- "$WHERE" | cut -c 1-300; exit "\${PIPESTATUS[0]}"`;

export const search = defineTool({
  name: 'search',
  description: "Find lines that match an extended regular expression, in the project's own files.",
  input: z.object({ pattern: z.string().min(1), path: z.string().optional().describe('A folder, file or glob.') }),
  async run({ pattern, path }, { sandbox }: Hands, { maxBytes }) {
    const env = { PATTERN: pattern, WHERE: path || '.' };
    const { exitCode, output } = await sandbox.run(SEARCH, { env, maxBytes, timeoutSeconds: 60 });
    if (exitCode === 1) return { output: 'No matches.' };
    return exitCode === 0 ? { output } : toolError(output);
  },
});
