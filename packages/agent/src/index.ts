export { Conversation } from './conversation.ts';
export {
  ATTACHMENTS,
  attachmentsOf,
  describeGoal,
  describePlan,
  describeStrategies,
  section,
  sections,
} from './describe.ts';
export { pageOf } from './page.ts';
export { defineTool, jsonIn, runTool, type Tool, type ToolOutcome, toolError } from './tool.ts';
export { callsOf, textOf } from './transcript.ts';
