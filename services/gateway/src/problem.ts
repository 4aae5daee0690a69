import { STATUS_CODES } from 'node:http';
import { Fault, type Problem } from '@pawl/proto';
import type { FastifyError, FastifyReply } from 'fastify';
import type { Api } from './gateway.ts';

const STATUS: Record<Fault['kind'], number> = {
  invalid: 400,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  unavailable: 422,
  transient: 503,
};

export function sendProblem(reply: FastifyReply, status: number, detail: string): FastifyReply {
  // A person who is signing in has left the web app, and reads the answer itself.
  const { url, headers } = reply.request;
  if (url.startsWith('/auth/oidc') && headers.accept?.startsWith('text/html')) {
    return reply.code(status).type('text/plain; charset=utf-8').send(`Pawl could not sign you in.\n\n${detail}\n`);
  }
  const problem: Problem = { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail };
  return reply.code(status).type('application/problem+json').send(JSON.stringify(problem));
}

export function answerWithProblems(app: Api): void {
  app.setNotFoundHandler((request, reply) =>
    sendProblem(reply, 404, `There is no route ${request.method} ${request.url}.`),
  );
  app.setErrorHandler((error: FastifyError, request, reply) => {
    if (error instanceof Fault) return sendProblem(reply, STATUS[error.kind], error.message);
    if (error.validation) {
      const issues = error.validation.map(({ instancePath, message }) => {
        return `${instancePath.slice(1).replaceAll('/', '.') || error.validationContext}: ${message}`;
      });
      return sendProblem(reply, 400, issues.slice(0, 5).join('; '));
    }
    if (error.statusCode === 413)
      return sendProblem(reply, 413, `A request may be at most ${request.routeOptions.bodyLimit / 2 ** 20} MiB.`);
    if (error.statusCode && error.statusCode < 500) return sendProblem(reply, error.statusCode, error.message);
    request.log.error({ err: error }, 'request failed');
    return sendProblem(reply, 500, "Pawl failed to handle the request. The server's log has the cause.");
  });
}
