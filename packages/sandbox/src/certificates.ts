import { getCACertificates } from 'node:tls';
import { textIn } from './paths.ts';
import { CA_VARIABLES } from './toolchain.ts';

const CERTIFICATE = /-----BEGIN ((?:TRUSTED )?CERTIFICATE)-----[^-]+-----END \1-----/g;

/** A bundle can hold a private key beside its certificates. */
const certificatesIn = (file: string | undefined): string[] => (file && textIn(file)?.match(CERTIFICATE)) || [];

/**
 * Copies of the certificates that some variables name, with the proxy's authority added. What Node is told to trust
 * besides the usual authorities, such as a company's own, every other tool is told to trust too.
 */
export function copyCertificates(
  variables: Record<string, string | undefined>,
  authority: string | undefined,
  folder: string,
): { env: Record<string, string>; files: Record<string, string> } {
  const added = authority ? [authority] : [];
  const extra = [...certificatesIn(variables.NODE_EXTRA_CA_CERTS), ...added];
  const env: Record<string, string> = {};
  const files: Record<string, string> = {};

  function provide(names: string[], certificates: string[]): void {
    if (names.length === 0 || certificates.length === 0) return;
    const path = `${folder}/pawl-ca-${Object.keys(files).length}.pem`;
    files[path] = `${[...new Set(certificates.map((pem) => pem.trim()))].join('\n')}\n`;
    for (const name of names) env[name] = path;
  }

  for (const [file, names] of Map.groupBy(CA_VARIABLES, (name) => variables[name])) {
    const found = certificatesIn(file);
    if (found.length > 0) provide(names, [...found, ...added]);
  }
  if (extra.length === 0) return { env, files };
  if (!env.NODE_EXTRA_CA_CERTS) provide(['NODE_EXTRA_CA_CERTS'], extra);
  // These replace the usual authorities instead of adding to them. npm's would override the project's own `cafile`.
  const unset = CA_VARIABLES.filter((name) => !env[name] && !/^npm_/i.test(name));
  if (unset.length > 0) provide(unset, [...getCACertificates('bundled'), ...getCACertificates('system'), ...extra]);
  return { env, files };
}
