export { editGoal, resumeGoal } from './change-terms.ts';
export { diffOf, previewRestore } from './diff.ts';
export { ask, askAndWait, findGoal } from './goal.ts';
export { startGoal } from './start-goal.ts';
export { watchGoal } from './watch.ts';
export { addWorkspace, editWorkspace, findWorkspace } from './workspace.ts';
