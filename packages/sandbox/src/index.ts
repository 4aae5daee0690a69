export { type Cache, type Caches, createCaches } from './caches.ts';
export { createRuntimes, type Runtimes } from './runtimes.ts';
export * from './sandbox.ts';
