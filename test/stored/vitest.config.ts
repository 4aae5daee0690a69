import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/stored/record.ts'], globalSetup: 'scripts/test-setup.ts', testTimeout: 300_000 },
});
