import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{proto,app,packages/*,services/*}/test/**/*.test.ts', 'test/e2e/**/*.test.ts'],
    globalSetup: 'scripts/test-setup.ts',
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 60_000 } },
  },
});
