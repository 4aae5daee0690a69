import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/faults/*.test.ts'],
    globalSetup: 'scripts/test-setup.ts',
    // A run that stops making progress ends itself.
    testTimeout: 3_600_000,
    maxWorkers: 2,
    hookTimeout: 60_000,
    disableConsoleIntercept: true,
  },
});
