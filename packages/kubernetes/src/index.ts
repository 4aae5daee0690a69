import { createConfiguration, KubeConfig, type RequestContext, ServerConfiguration } from '@kubernetes/client-node';

const ANSWER_WITHIN_MS = 60_000;

/** `config` is for watches and `exec`, and `calls` for an API's client. */
export function connectToApiServer() {
  const config = new KubeConfig();
  config.loadFromDefault();
  let pool: ReturnType<RequestContext['getDispatcher']>;

  /** The client makes a pool for every request, and so would shake hands for each. A call must also not hang a job. */
  async function pre(request: RequestContext): Promise<RequestContext> {
    pool ??= request.getDispatcher();
    if (pool) request.setDispatcher(pool);
    request.setSignal(AbortSignal.timeout(ANSWER_WITHIN_MS));
    return request;
  }

  const calls = createConfiguration({
    baseServer: new ServerConfiguration(config.getCurrentCluster()?.server ?? '', {}),
    authMethods: { default: config },
    promiseMiddleware: [{ pre, post: async (response) => response }],
  });
  return { config, calls };
}
