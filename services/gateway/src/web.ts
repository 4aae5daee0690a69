/** The built web app. Its files hold no data, so they need no caller. */
import { fileURLToPath } from 'node:url';
import files from '@fastify/static';
import type { Api } from './gateway.ts';

const PAGES = ['/', '/sign-in', '/goals/*', '/workspaces/*', '/settings/*'];

/** Even if a model's text became markup, it could run nothing, fetch nothing and send nothing. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

export async function serveWebApp(app: Api): Promise<void> {
  const root = fileURLToPath(new URL('../assets/web', import.meta.url));
  // Each of these is named after its content.
  await app.register(files, {
    root: `${root}/static`,
    prefix: '/static/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
  });

  for (const page of PAGES) {
    app.get(page, { schema: { hide: true } }, (_request, reply) =>
      reply
        .headers({ 'content-security-policy': POLICY, 'cache-control': 'no-cache' })
        .sendFile('index.html', root, { cacheControl: false }),
    );
  }
}
