/** A team's server behind a real OpenID provider, whose accounts take any password. */
import Provider from 'oidc-provider';
import { listen } from '../git-server.ts';
import { freePort, startTeam } from './team.ts';

const ACCOUNTS = {
  ana: { email: 'Ana@example.com', groups: ['readers', 'shop-team'] },
  ben: { email: 'ben@example.com', groups: ['sales'] },
  eve: { email: 'ana@example.com', email_verified: false, groups: ['shop-team'] },
};

export async function teamWithProvider() {
  let provider: Provider;
  const issuer = await listen((request, response) => provider.callback()(request, response));
  const port = await freePort();
  const publicUrl = `http://127.0.0.1:${port}`;
  provider = new Provider(issuer, {
    clients: [{ client_id: 'pawl', client_secret: 'shh', redirect_uris: [`${publicUrl}/auth/oidc/callback`] }],
    claims: { email: ['email', 'email_verified'], groups: ['groups'] },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...ACCOUNTS[sub] }) }),
  });
  const groups = [
    { group: 'readers', role: 'viewer' },
    { group: 'shop-team', role: 'operator', workspaces: ['shop'] },
  ];
  const team = { publicUrl, oidc: { issuer, clientId: 'pawl', groups } };
  return startTeam({ port, team, env: { PAWL_OIDC_CLIENT_SECRET: 'shh' } });
}
