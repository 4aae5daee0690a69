import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';

/** The answer to a POST that states its length and sends none of it. */
export async function announceBody(url, bytes, more = {}) {
  const headers = { 'content-type': 'application/json', 'content-length': bytes, ...more };
  const post = request(url, { method: 'POST', headers }).on('error', () => {});
  post.flushHeaders();
  return json((await once(post, 'response'))[0]);
}
