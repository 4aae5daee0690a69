import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Mirror } from '@pawl/git';
import { Budget, Fault, LIMITS, messageOf, ProjectFile, Settings } from '@pawl/proto';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Scalar } from 'yaml';
import type { z } from 'zod';

const FILE_NAMES = ['pawl.yaml', 'pawl.yml'];
const SERVICE_KEYS = ['command', 'image', 'args', 'user', 'name', 'port', 'ready', 'env'];
const TEXT_KEYS = ['setup', 'test', 'quickTest', 'lint', 'checks', 'env', 'knownFailing', 'command', 'ready', 'args'];
const PROJECT_KEYS = Object.keys(ProjectFile.shape);
const BUDGET_KEYS = Object.keys(Budget.shape);
/** What only the person who starts a goal may say. */
const PERSONAL_KEYS = [
  ...Object.keys(Settings.shape),
  'allowHost',
  'baseUrl',
  'apiKey',
  'model',
  'judgeModel',
  'token',
];

const fold = (key: string) => key.toLowerCase().replace(/[-_ ]/g, '');
const spelling = (key: string, known: string[]) => known.find((each) => fold(each) === fold(key));

/** The repository's own settings at a commit, or none. */
export async function readProjectFile(mirror: Mirror, commit: string): Promise<ProjectFile> {
  const [yaml, yml] = await Promise.all(FILE_NAMES.map((name) => mirror.read(commit, name, LIMITS.projectFileBytes)));
  if (yaml && yml) throw new Fault('invalid', 'The repository has both pawl.yaml and pawl.yml. Delete one of them.');
  if (yml) return parseProjectFile(yml, 'pawl.yml');
  return yaml ? parseProjectFile(yaml, 'pawl.yaml') : {};
}

export function parseProjectFile(bytes: Uint8Array, name: string): ProjectFile {
  const lines = new LineCounter();
  // Text that is copied from a web page brings no-break spaces, which neither YAML nor a shell takes for spaces.
  const source = legacyHookDecode(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ');
  const refusal = (offset: number | undefined, problem: string) =>
    new Fault('invalid', `${name}${offset === undefined ? '' : `, line ${lines.linePos(offset).line}`}: ${problem}`);

  const document = parseDocument(source, {
    lineCounter: lines,
    prettyErrors: false,
    merge: true,
    stringKeys: true,
  });
  const undecodable = source.search(/[\uFFFD\0]/);
  if (undecodable >= 0) throw refusal(undecodable, 'this is not UTF-8 text. Save the file as UTF-8.');
  const [mistake] = [...document.errors, ...document.warnings];
  if (mistake) throw refusal(mistake.pos[0], `${mistake.message}. Mend the YAML, or put the value in quotes.`);

  let parsed: z.ZodSafeParseResult<ProjectFile>;
  try {
    tidy(document.contents, PROJECT_KEYS);
    parsed = ProjectFile.safeParse(document.toJS() ?? {});
  } catch (error) {
    throw refusal(undefined, `${messageOf(error)}.`);
  }
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues as [z.core.$ZodIssue];
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const node = document.getIn(path, true);
  throw refusal(isNode(node) ? node.range?.[0] : undefined, explain(issue, path));
}

/** Respells keys, drops those left blank, and keeps commands and variables as the text that was typed. */
function tidy(node: unknown, known: string[]): void {
  if (!isMap<Scalar<string>>(node)) return;
  node.items = node.items.filter(({ value }) => !(isScalar(value) && value.source === '' && value.value === null));
  const seen = new Set<string>();
  for (const { key, value } of node.items) {
    key.value = spelling(key.value, known) ?? key.value;
    if (seen.has(key.value)) throw new Error(`"${key.value}" is given twice, in different spellings. Keep one`);
    seen.add(key.value);
    if (key.value === 'budget') tidy(value, BUDGET_KEYS);
    else if (key.value === 'services' && isSeq(value)) for (const item of value.items) tidy(item, SERVICE_KEYS);
    else if (TEXT_KEYS.includes(key.value)) keepAsTyped(value);
  }
}

/** `test: true` is a command, and `VERSION: 1.10` is not 1.1. */
function keepAsTyped(node: unknown): void {
  if (isScalar(node) && node.tag === '!') {
    throw new Error(`YAML drops the "!" before "${node.source}". Put the whole value in quotes`);
  }
  if (isScalar(node)) node.value = node.source ?? node.value;
  else if (isSeq(node)) node.items.forEach(keepAsTyped);
  else if (isMap(node)) for (const { value } of node.items) keepAsTyped(value);
}

function explain(issue: z.core.$ZodIssue, path: PropertyKey[]): string {
  const where = path.join('.');
  if (!where) return 'the file must hold keys and values, such as "test: npm test".';
  if (issue.code === 'invalid_union') {
    return `"${where}" needs either "command" or "image", and may have: ${SERVICE_KEYS.slice(2).join(', ')}.`;
  }
  if (issue.code === 'invalid_type' && issue.expected === 'array') {
    return `"${where}" must be a list. Put each entry on a line of its own, after "- ".`;
  }
  if (issue.code !== 'unrecognized_keys') return `"${where}" is wrong. ${issue.message}.`;

  const key = String(path.at(-1));
  if (fold(key) === 'timeout') return `"${where}" is not a setting. Under "budget:", write "timeoutSeconds: 1800".`;
  if (path.length === 1 && spelling(key, BUDGET_KEYS)) return `"${key}" belongs under "budget:".`;
  if (path.length === 1 && spelling(key, PERSONAL_KEYS)) {
    return (
      `"${key}" cannot be set here. This file comes from the repository, so it may not name an endpoint or a ` +
      'credential, widen the sandbox or relax the checks. Remove it, and use a flag or a workspace setting.'
    );
  }
  const known = { budget: BUDGET_KEYS, services: SERVICE_KEYS }[String(issue.path[0])] ?? PROJECT_KEYS;
  return `"${where}" is not a setting. Use one of: ${known.join(', ')}.`;
}
