import { defineConfig } from 'vitest/config';
import cluster from './vitest.config.ts';

export default defineConfig({
  test: { ...cluster.test, include: ['test/cluster/*.bench.ts'], testTimeout: 900_000 },
});
