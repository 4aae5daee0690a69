export type { GoalExtras, StoredGoal } from './goals.ts';
export { openStore, type Store, type StoreLocation } from './store.ts';
