/** Stand-ins for GitHub Enterprise Server and GitLab, after their API manuals. Each serves real git as `acme/repository`. */
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { json } from 'node:stream/consumers';
import { createServer } from 'node:tls';
import { onTestFinished } from 'vitest';
import { issueCertificate } from '../../packages/proxy/src/certificate.ts';
import { serveGit } from '../git-server.ts';
import { makeRepository, tempDir } from '../repository.ts';
import { CALCULATOR } from './script.ts';

export const FORGE_TOKEN = 'the-token-of-the-forge';
export const HOOK_SECRET = 'the-secret-of-the-webhook';

const ok = (body, status = 200) => ({ status, body });
const NOT_FOUND = ok({ message: 'Not Found' }, 404);

function pageOf(items, query) {
  const [size, page] = [Math.min(Number(query.get('per_page') ?? 20), 100), Number(query.get('page') ?? 1)];
  return ok(items.slice((page - 1) * size, page * size));
}

/** `authority` is the file of the certificate to trust. */
async function overTls(port) {
  const { authority, ...keys } = await issueCertificate(['127.0.0.1']);
  const server = createServer(keys, (socket) => pipeline(socket, connect(port, '127.0.0.1'), socket, () => {}));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const file = join(tempDir(), 'authority.pem');
  writeFileSync(file, authority);
  return { url: `https://127.0.0.1:${server.address().port}`, authority: file };
}

/** `trouble` is given each request's route, and may answer in its place. `answer` would carry the request out. */
async function serveForge(api) {
  const repository = makeRepository(CALCULATOR);
  const remote = await serveGit(repository, FORGE_TOKEN);
  const { url, authority } = await overTls(new URL(remote.location).port);
  const forge = {
    url,
    authority,
    location: `${url}/acme/repository.git`,
    repository,
    pulls: [],
    comments: [],
    trouble: () => {},
  };

  async function serveApi(request, response) {
    const { pathname, searchParams: query } = new URL(request.url, url);
    const sent = request.method === 'GET' ? undefined : await json(request);
    const route = `${request.method} ${pathname}`;
    const isKnown = request.headers.authorization === `Bearer ${FORGE_TOKEN}` && request.headers['user-agent'];
    const answer = () => (isKnown ? api(forge, route, query, sent) : ok({ message: 'Bad credentials' }, 401));
    const { status, headers, body } = (await forge.trouble(route, answer)) ?? answer();
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  }
  remote.intercept = (request, response) => {
    request.url = request.url.replace(/^\/acme/, '');
    return request.url.startsWith('/api/') && serveApi(request, response);
  };
  return forge;
}

function githubApi({ url, repository, pulls, comments, hasDrafts = true }, route, query, sent) {
  const invalid = (message) =>
    ok({ message: 'Validation Failed', errors: [{ resource: 'PullRequest', code: 'custom', message }] }, 422);
  if (sent?.body?.length > 65_536) return invalid('body is too long (maximum is 65536 characters)');
  if (sent?.title?.length > 256) return invalid('title is too long (maximum is 256 characters)');
  const [, number] = /\/pulls\/(\d+)/.exec(route) ?? [];
  const pull = pulls[number - 1];

  switch (route.replace('/api/v3/repos/acme/repository', '').replace(/\/\d+/g, '/N')) {
    case 'GET /pulls':
      return ok(pulls.filter(({ head }) => head.label === query.get('head')));
    case 'POST /pulls': {
      if (sent.draft && !hasDrafts) return invalid('Draft pull requests are not supported in this repository.');
      if (pulls.some(({ head }) => head.ref === sent.head)) return invalid('A pull request already exists.');
      if (!repository.git('rev-list', `${sent.base}..${sent.head}`)) return invalid('No commits between them.');
      const number = pulls.length + 1;
      const names = { number, node_id: `PR_${number}`, html_url: `${url}/acme/repository/pull/${number}` };
      const head = { ref: sent.head, label: `acme:${sent.head}` };
      pulls.push({ draft: false, ...sent, ...names, state: 'open', head, base: { ref: sent.base } });
      return ok(pulls.at(-1), 201);
    }
    case 'GET /pulls/N':
      return ok(pull);
    case 'PATCH /pulls/N':
      return ok(Object.assign(pull, { title: sent.title ?? pull.title, body: sent.body ?? pull.body }));
    case 'GET /pulls/N/reviews/N/comments':
      return pageOf(comments, query);
    case 'POST /api/graphql': {
      const found = pulls.find(({ node_id }) => node_id === sent.variables.id);
      if (!found || !sent.query.includes('markPullRequestReadyForReview(input: { pullRequestId: $id })'))
        return ok({ errors: [{ type: 'NOT_FOUND', message: 'Could not resolve to a node' }] });
      found.draft = false;
      return ok({ data: { markPullRequestReadyForReview: { clientMutationId: null } } });
    }
    default:
      return NOT_FOUND;
  }
}

function gitlabApi({ url, repository, pulls, comments }, route, query, sent) {
  if (sent?.title?.length > 255) return ok({ message: { title: ['is too long (maximum is 255 characters)'] } }, 400);
  if (sent?.description?.length > 1_048_576) return ok({ message: { description: ['is too long'] } }, 400);
  const [, iid] = /\/merge_requests\/(\d+)/.exec(route) ?? [];
  const saved = (request) => Object.assign(request, sent, { draft: /^Draft:/.test(sent.title ?? request.title) });

  switch (route.replace('/api/v4/projects/acme%2Frepository', '').replace(/\/\d+/g, '/N')) {
    case 'GET /merge_requests':
      return ok(pulls.filter(({ source_branch }) => source_branch === query.get('source_branch')));
    case 'POST /merge_requests': {
      if (pulls.some(({ source_branch }) => source_branch === sent.source_branch))
        return ok({ message: ['Another open merge request already exists for this source branch'] }, 409);
      repository.git('rev-parse', sent.source_branch, sent.target_branch);
      const iid = pulls.length + 1;
      const web_url = `${url}/acme/repository/-/merge_requests/${iid}`;
      pulls.push(saved({ iid, web_url, state: 'opened', source_project_id: 7, target_project_id: 7 }));
      return ok(pulls.at(-1), 201);
    }
    case 'GET /merge_requests/N':
      return ok(pulls[iid - 1]);
    case 'PUT /merge_requests/N':
      return ok(saved(pulls[iid - 1]));
    case 'GET /merge_requests/N/notes':
      return pageOf(comments.toReversed(), query);
    default:
      return NOT_FOUND;
  }
}

export const github = {
  kind: 'github',
  serve: () => serveForge(githubApi),
  rateLimit: () => ({
    ...ok({ message: 'API rate limit exceeded for user ID 1.' }, 403),
    headers: { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': Math.ceil(Date.now() / 1000) + 2 },
  }),

  /** Writes a review that asks for changes, and returns the webhook that tells of it. */
  review({ pulls: [pull], comments }, login, words, secret = HOOK_SECRET) {
    comments.splice(0, 1, { id: words.length, body: words, path: 'src/add.js', line: 1 });
    const review = { id: words.length, state: 'changes_requested', body: null, user: { login } };
    const body = JSON.stringify({ action: 'submitted', review, pull_request: pull });
    return {
      body,
      headers: { 'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}` },
    };
  },
};

export const gitlab = {
  kind: 'gitlab',
  serve: () => serveForge(gitlabApi),
  rateLimit: () => ({ ...ok('Retry later', 429), headers: { 'retry-after': 2 } }),

  review({ pulls: [request], comments }, username, words, secret = HOOK_SECRET) {
    const position = { new_path: 'src/add.js', new_line: 1 };
    comments.push({
      id: comments.length + 1,
      body: words,
      author: { username },
      system: false,
      resolved: false,
      position,
    });
    const { iid, web_url: url, source_branch } = request;
    const body = JSON.stringify({
      object_kind: 'merge_request',
      user: { username },
      object_attributes: { action: 'update', iid, url, source_branch, updated_at: new Date() },
      changes: {
        reviewers: {
          previous: [{ username, state: 'unreviewed' }],
          current: [{ username, state: 'requested_changes' }],
        },
      },
    });
    return { body, headers: { 'x-gitlab-token': secret } };
  },
};
