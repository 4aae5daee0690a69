import { LIMITS } from '@pawl/proto';
import type { Change, Mirror } from './mirror-api.ts';

type Reader = Pick<Mirror, 'changes' | 'read'>;

interface Finding {
  path: string;
  reason: string;
}

const CREDENTIAL_FILE = new RegExp(
  `(^|/)(${[
    String.raw`\.env(\.[^/]+)?`,
    'id_(rsa|dsa|ecdsa|ed25519)(_sk)?',
    String.raw`[._]netrc|\.pgpass|\.git-credentials|\.pypirc|\.vault-token`,
    String.raw`\.aws/credentials|\.kube/config|\.docker/config\.json|\.cargo/credentials(\.toml)?`,
    String.raw`config/master\.key|[^/]+\.(p12|pfx|jks|keystore|kdbx|tfstate)`,
  ].join('|')})$`,
  'i',
);
const TEMPLATE = /[._-](examples?|samples?|template|tmpl|tpl|dist|defaults?|schema|[cm]?[jt]s)(\.|$)/i;

const WORKFLOW = new RegExp(
  `^(${[
    String.raw`\.(github|gitea|forgejo)/(workflows|actions)/.+`,
    String.raw`\.(circleci|buildkite|woodpecker|gitlab/ci)/.+`,
    String.raw`(\.gitlab-ci|\.travis|\.drone|\.woodpecker|\.cirrus|\.?appveyor|azure-pipelines|bitbucket-pipelines|cloudbuild)\.ya?ml`,
    'Jenkinsfile',
  ].join('|')})$`,
  'i',
);

/** `start` finds the lines worth a look, in syntax that git and JavaScript share. `rest` makes a match unmistakable. */
const SECRETS = [
  {
    name: 'a private key',
    start: 'PRIVATE KEY( BLOCK)?-----',
    rest: String.raw`(?:\s|\\[rn]|["'+,]){0,40}(?:(?:Proc-Type|Version|Comment):[^]{0,200}?)?[A-Za-z0-9+/]{40}[\w+/=\s\\]{0,400}`,
  },
  { name: 'an AWS access key', start: 'A[KS]IA', rest: String.raw`[A-Z2-7]{16}\b` },
  { name: 'a GitHub token', start: 'gh[pousr]_|github_pat_', rest: String.raw`\w{36,}` },
  { name: 'a GitLab token', start: 'glpat-', rest: String.raw`[\w-]{20,}` },
  { name: 'an npm token', start: 'npm_', rest: String.raw`[A-Za-z0-9]{36}\b` },
  { name: "a registry's token", start: '_authToken=', rest: String.raw`[\w+/=.-]{20,}` },
  { name: 'a PyPI token', start: 'pypi-AgE', rest: String.raw`[\w-]{50,}` },
  { name: 'a Slack token', start: 'xox[abpr]-', rest: String.raw`\d{8,}-[\w-]{20,}` },
  { name: 'a Stripe key', start: '[rs]k_live_', rest: '[A-Za-z0-9]{24,}' },
  { name: 'a Google API key', start: 'AIza', rest: String.raw`[\w-]{35}` },
  { name: "a model provider's key", start: 'sk-(ant|proj|svcacct|or-v1)-', rest: String.raw`[\w-]{40,}` },
].map(({ name, start, rest }) => ({ name, start, pattern: new RegExp(`\\b(?:${start})${rest}`, 'g') }));

/** The second kind of line is the body of a key, which can be replaced under the same heading. */
const SUSPECT_LINE = [...SECRETS.map(({ start }) => start), '^[A-Za-z0-9+/]{64,70}[[:space:]]*$'].join('|');

const PLACEHOLDER = /example|your[_-]|x{8}|0{8}/i;

/** What a person must see before it lands: new credentials, and changes to CI or to Pawl's own rules. */
export async function sensitiveChanges(mirror: Reader, from: string, to: string): Promise<Finding[]> {
  const changes = await mirror.changes(from, to);
  const rules = changes.flatMap(({ path }) => {
    if (WORKFLOW.test(path)) return { path, reason: 'changes a CI workflow' };
    return path.toLowerCase() === 'pawl.yaml' ? { path, reason: "changes Pawl's own settings" } : [];
  });
  return [...(await addedCredentials(mirror, from, to, changes)), ...rules];
}

export async function addedCredentials(
  mirror: Reader,
  from: string,
  to: string,
  changes: Change[],
): Promise<Finding[]> {
  const reasons = new Map<string, string>();
  for (const { path, status } of changes) {
    const named = CREDENTIAL_FILE.test(path) && !TEMPLATE.test(path.slice(path.lastIndexOf('/') + 1));
    if (named && status !== 'deleted') {
      reasons.set(path, `${status === 'added' ? 'adds' : 'changes'} a file that usually holds credentials`);
    }
  }

  const suspects = await mirror.changes(from, to, { matching: SUSPECT_LINE });
  // A secret that only moves, within a file or between two, is not new.
  const old = new Set<string>();
  for (const { path } of suspects) for (const { text } of await secretsIn(mirror, from, path)) old.add(text);
  for (const { path } of suspects) {
    const secret = (await secretsIn(mirror, to, path)).find(({ text }) => !old.has(text));
    if (secret) reasons.set(path, `adds ${secret.name}`);
  }
  return Array.from(reasons, ([path, reason]) => ({ path, reason }));
}

async function secretsIn(mirror: Reader, revision: string, path: string): Promise<{ name: string; text: string }[]> {
  const content = (await mirror.read(revision, path, Infinity)) ?? Buffer.alloc(0);
  if (content.length > LIMITS.bundleBytes)
    return [{ name: 'what may be a credential, in a huge file', text: revision }];
  const text = content.toString('latin1');
  return SECRETS.flatMap(({ name, pattern }) =>
    (text.match(pattern) ?? []).filter((match) => !PLACEHOLDER.test(match)).map((match) => ({ name, text: match })),
  );
}
