import { Fault, messageOf, type OidcSettings, type Person, UserName } from '@pawl/proto';
import type { Configuration } from 'openid-client';
import { rankOf } from './access.ts';
import type { TeamOptions } from './gateway.ts';

interface Checks {
  state: string;
  verifier: string;
}

/** The provider is first asked when somebody signs in, so that its outage cannot keep the gateway from starting. */
export function connectProvider(settings: OidcSettings, callback: URL, { allowHttp }: TeamOptions) {
  const { issuer, clientId, clientSecret, scopes, userClaim, groupsClaim } = settings;
  let discovered: Configuration | undefined;

  async function discover() {
    const client = await import('openid-client');
    const execute = allowHttp ? [client.allowInsecureRequests] : [];
    const proof = clientSecret ? client.ClientSecretBasic(clientSecret) : client.None();
    discovered ??= await client.discovery(new URL(issuer), clientId, undefined, proof, { execute }).catch((error) => {
      throw new Fault('transient', `The identity provider at ${issuer} cannot be used: ${reasonOf(error)}.`);
    });
    return { client, config: discovered };
  }

  async function claimsAt(url: URL, { state, verifier }: Checks): Promise<Record<string, unknown>> {
    const { client, config } = await discover();
    const checks = { expectedState: state, pkceCodeVerifier: verifier, idTokenExpected: true };
    const tokens = await client.authorizationCodeGrant(config, url, checks);
    const claims = tokens.claims();
    if (!claims || (userClaim in claims && groupsClaim in claims)) return { ...claims };
    return { ...(await client.fetchUserInfo(config, tokens.access_token, claims.sub)), ...claims };
  }

  return {
    async authorizationUrl({ state, verifier }: Checks): Promise<string> {
      const { client, config } = await discover();
      return client.buildAuthorizationUrl(config, {
        redirect_uri: callback.href,
        scope: scopes.join(' '),
        state,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      }).href;
    },

    /** `url` is where the provider sent the browser back to. */
    async personAt(url: URL, checks: Checks): Promise<Person> {
      const claims = await claimsAt(url, checks).catch((error) => {
        throw new Fault('forbidden', `The sign-in failed: ${reasonOf(error)}. Start again at ${callback.origin}.`);
      });
      return personOf(claims, settings);
    },
  };
}

/**
 * An OAuth error has its code in `error`, and a failed request has its reason in `cause`.
 * Anyone may be shown this, so free text in place of a code is left out: it could repeat the client's secret.
 */
const reasonOf = (error: Error & { error?: string }): string =>
  /^[a-z_]+$/.exec(error.error ?? '')?.[0] ?? messageOf(error.cause instanceof Error ? error.cause : error);

function personOf(claims: Record<string, unknown>, { userClaim, groupsClaim, groups }: OidcSettings): Person {
  const user = UserName.safeParse(claims[userClaim]).data;
  if (!user) throw new Fault('forbidden', `The identity provider gave no "${userClaim}" claim. Tell an admin.`);
  if (userClaim === 'email' && String(claims.email_verified) === 'false') {
    throw new Fault('forbidden', `The identity provider has not verified ${user}. Verify it, and sign in again.`);
  }

  const theirs = [claims[groupsClaim]].flat();
  const given = groups.filter(({ group }) => theirs.includes(group));
  const [highest] = given.toSorted((a, b) => rankOf(b.role) - rankOf(a.role));
  if (!highest) throw new Fault('forbidden', `${user} is in no group that may use this server. Ask an admin.`);
  // A lower role's workspaces are left out, or they would get the higher role too.
  const sets = given.filter(({ role }) => role === highest.role).map(({ workspaces }) => workspaces);
  const workspaces = sets.includes(null) ? null : [...new Set(sets.flatMap((set) => set ?? []))];
  return { user, role: highest.role, workspaces };
}
