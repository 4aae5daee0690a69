/** The secrets that this process has read. Any server that is sent one may repeat it in an error, which is logged. */
const known = new Set<string>();

/** A shorter one is no secret, and would blank out ordinary words and numbers. */
const SHORTEST = 8;

export function rememberSecret(secret: string): string {
  if (secret.length >= SHORTEST) known.add(JSON.stringify(secret).slice(1, -1)).add(encodeURIComponent(secret));
  return secret;
}

export const withoutSecrets = (json: string): string =>
  known.values().reduce((text, secret) => text.replaceAll(secret, '[secret]'), json);
