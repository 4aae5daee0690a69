import { HOME } from './sandbox.ts';

/** Where the proxy appears in every sandbox, on a port that projects are unlikely to want for themselves. */
export const PROXY = { host: '127.0.0.1', port: 29_128 };

/** The variables that every sandbox starts with, whatever its runtime. */
export function baseEnvironment(): Record<string, string> {
  const url = `http://${PROXY.host}:${PROXY.port}`;
  const direct = 'localhost,127.0.0.1,::1,0.0.0.0';
  const java = ['http', 'https'].map(
    (scheme) => `-D${scheme}.proxyHost=${PROXY.host} -D${scheme}.proxyPort=${PROXY.port}`,
  );
  return {
    HOME,
    USER: 'pawl',
    LANG: 'C.UTF-8',
    TERM: 'dumb',
    HTTP_PROXY: url,
    http_proxy: url,
    HTTPS_PROXY: url,
    https_proxy: url,
    NO_PROXY: direct,
    no_proxy: direct,
    // These tools ignore the usual variables.
    YARN_HTTP_PROXY: url,
    YARN_HTTPS_PROXY: url,
    MAVEN_OPTS: [...java, '-Daether.connector.http.useSystemProperties=true'].join(' '),
    GRADLE_OPTS: java.join(' '),
    // Nobody is there to answer a question.
    COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
    GIT_TERMINAL_PROMPT: '0',
    // Corepack would otherwise edit the project's package.json.
    COREPACK_ENABLE_AUTO_PIN: '0',
    // `npm install -g` and `go install` then land on PATH, in a folder that can be written.
    NPM_CONFIG_PREFIX: `${HOME}/.local`,
    GOBIN: `${HOME}/.local/bin`,
    CARGO_INSTALL_ROOT: `${HOME}/.local`,
    NPM_CONFIG_UPDATE_NOTIFIER: 'false',
  };
}

/**
 * Corepack uses the proxy only when all of Node is told to. That doubles the time that Node takes to start and changes
 * how a project's own requests behave, so it is kept to commands that may need Corepack.
 */
export const environmentFor = (command: string): Record<string, string> =>
  /\b(corepack|pnpm|pnpx|yarn)\b/.test(command) ? { NODE_USE_ENV_PROXY: '1' } : {};
