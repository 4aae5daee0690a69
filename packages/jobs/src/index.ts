export { addGoal, changeGoal, loadGoal, tryChange } from './change.ts';
export { commitMessage, goalDiff, mirrorWith, openMirror, saveCommit } from './commits.ts';
export type { Context } from './context.ts';
export type { Job } from './job.ts';
export {
  attachmentBlobs,
  hiddenCheckBlobs,
  loadAttachment,
  loadHiddenChecks,
  loadVerification,
  saveVerification,
} from './records.ts';
export { locateSandbox, openSandbox, warmSandbox } from './sandbox.ts';
export { teamAccess, workspaceSecrets } from './secrets.ts';
export { announceWait, type StandbyPlan } from './standby.ts';
export { createTasks, repeat } from './tasks.ts';
export { type Service, startWorker } from './worker.ts';
