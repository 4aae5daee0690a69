export { editGoal, refuseUnusableModels, resumeGoal } from './change-terms.ts';
export { diffOf, previewRestore } from './diff.ts';
export { ask, askAndWait, findGoal, say } from './goal.ts';
export { reportOf } from './report.ts';
export { markdownOf } from './report-markdown.ts';
export { findStartedGoal, startGoal } from './start-goal.ts';
export { watchGoal } from './watch.ts';
export { addWorkspace, declareWorkspaces, editWorkspace, findWorkspace } from './workspace.ts';
