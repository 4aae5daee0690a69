export { createRuntimes, type Runtimes } from './runtimes.ts';
export * from './sandbox.ts';
