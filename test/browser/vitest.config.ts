import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'bench' ? 'test/browser/*.bench.ts' : 'test/browser/*.test.ts'],
    globalSetup: 'scripts/test-setup.ts',
    testTimeout: mode === 'bench' ? 1_800_000 : 400_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
}));
