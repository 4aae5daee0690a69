export type { Follower, FollowerKey, NewFollower } from './followers.ts';
export type { GoalExtras, StoredGoal } from './goals.ts';
export type { Grant } from './grants.ts';
export type { InboxChange, InboxEntry } from './inbox.ts';
export type { ScheduleFields, StoredSchedule } from './schedules.ts';
export { openStore, type Store } from './store.ts';
