export { graphOf } from './graph.ts';
export { mapOf, survey } from './map.ts';
export { symbolTool } from './symbol.ts';
export { syntaxWarning } from './syntax.ts';
