import { defineTool } from '@pawl/agent';
import { clip } from '@pawl/proto';
import { withoutPassingTests } from '@pawl/test-results';
import { z } from 'zod';
import type { Hands } from '../hands.ts';

const DEFAULT_TIMEOUT_SECONDS = 120;
const RUNS_TESTS =
  /\b((npm|pnpm|yarn|bun|deno|go|cargo|make|gradlew?)\b[^\n;|&]{0,80} (next)?test|pytest|unittest|vitest|jest|mocha)(?![\w./-])| --test\b/;
/** Enough of a test run that a failure in its middle is still there once the passing tests are left out. */
const TEST_RUN_BYTES = 512 * 1024;

export const bash = defineTool({
  name: 'bash',
  description:
    'Run a command in a fresh shell at /workspace, with no input. Start a server or a slow job with `cmd >/tmp/log 2>&1 &`: it lives until the round ends.',
  input: z.object({
    command: z.string(),
    timeout: z.number().positive().optional().describe(`Seconds. Default ${DEFAULT_TIMEOUT_SECONDS}.`),
  }),
  async run({ command, timeout = DEFAULT_TIMEOUT_SECONDS }, { sandbox, settings }: Hands, { maxBytes }) {
    const timeoutSeconds = Math.min(timeout, settings.commandTimeoutSeconds);
    const runsTests = RUNS_TESTS.test(command);
    const run = await sandbox.run(command, { timeoutSeconds, maxBytes: runsTests ? TEST_RUN_BYTES : maxBytes });
    const { exitCode, stoppedBy } = run;
    const output = runsTests ? clip(withoutPassingTests(run.output), maxBytes) : run.output;
    const notes = [];
    if (stoppedBy === 'time') {
      notes.push(
        `[Stopped after ${timeoutSeconds} s. Raise the timeout, up to ${settings.commandTimeoutSeconds}, or run it in the background.]`,
      );
    } else if (stoppedBy) {
      notes.push(`[Stopped: it passed the sandbox's limit on ${stoppedBy}.]`);
    } else if (exitCode !== 0) {
      notes.push(`[Exit code ${exitCode}]`);
    }
    const refused = exitCode === 0 ? [] : await sandbox.refusedHosts();
    if (refused.length > 0) {
      notes.push(`[The sandbox may not reach ${refused.join(', ')}. If the goal needs it, use request_host.]`);
    }
    return {
      output: [output.trimEnd(), ...notes].filter(Boolean).join('\n') || '[No output]',
      isError: exitCode !== 0,
    };
  },
});
