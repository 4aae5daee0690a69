export type { Answer, Script, ScriptedReply, ScriptedRequest } from './script.ts';
export { type ScriptedModel, startScriptedModel } from './server.ts';
