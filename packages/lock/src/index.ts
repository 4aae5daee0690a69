export { lockFile } from './file.ts';
export { createTurns } from './turns.ts';
