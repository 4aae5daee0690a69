export type { Bus, Unsubscribe } from './bus.ts';
export { createInProcessBus } from './in-process.ts';
