export type { Script, ScriptedReply } from './script.ts';
export { startScriptedModel } from './server.ts';
