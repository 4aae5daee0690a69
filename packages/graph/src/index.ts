export { graphOf } from './graph.ts';
export { mapOf } from './map.ts';
export { survey } from './survey.ts';
export { symbolTool } from './symbol.ts';
export { syntaxWarning } from './syntax.ts';
