import { spawnSync } from 'node:child_process';

/** In CI a missing toolchain fails the test, so that nothing is skipped there unnoticed. */
export const lacks = (tool: string) =>
  process.env.CI !== 'true' && spawnSync('bash', ['-c', `command -v ${tool}`]).status !== 0;
