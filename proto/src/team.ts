/** Who may do what on a server, and what they may spend. */
import { z } from 'zod';
import { list, Name, text } from './text.ts';

/** From least to most: a viewer reads, an operator also runs goals, and an admin also sets the server up. */
export const Role = z.enum(['viewer', 'operator', 'admin']);
export type Role = z.infer<typeof Role>;

export const UserName = text(200)
  .regex(/^\P{C}+$/u, 'must not hold control characters')
  .toLowerCase();

export const Access = z.object({
  role: Role,
  workspaces: list(Name).nullable().describe('Null for every workspace, which an admin always has.'),
});
export type Access = z.infer<typeof Access>;

const Person = Access.extend({ user: z.string().describe('Owns goals, and is named on the events that they cause.') });
export type Person = z.infer<typeof Person>;

export const Me = Person.extend({ team: z.boolean().describe("False on one person's local server.") });
export type Me = z.infer<typeof Me>;

export const givenAccess = { role: Role, workspaces: Access.shape.workspaces.default(null) };
export const adminHasAll = z.refine<Access>(({ role, workspaces }) => role !== 'admin' || workspaces === null, {
  path: ['workspaces'],
  error: 'an admin has every workspace, so leave this out',
});

export const Token = Person.extend({
  id: z.string(),
  label: z.string().nullable(),
  createdBy: z.string(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().nullable(),
});
export type Token = z.infer<typeof Token>;

export const NewToken = z
  .strictObject({
    user: UserName,
    ...givenAccess,
    label: text(200).optional().describe('What it is for.'),
    expiresInSeconds: z.int().positive().max(1e9).optional(),
  })
  .check(adminHasAll);
export type NewToken = z.input<typeof NewToken>;

export const IssuedToken = Token.extend({ token: z.string().describe('Shown once. Only its hash is stored.') });
export type IssuedToken = z.infer<typeof IssuedToken>;

export const TokenPage = z.object({ items: z.array(Token), next: z.string().nullable() });
export type TokenPage = z.infer<typeof TokenPage>;

export const NewSession = z.union([
  z.strictObject({ token: text(4096) }),
  z.strictObject({ code: text(200).describe("The fragment of a login link's address.") }),
]);
export type NewSession = z.infer<typeof NewSession>;

export const Session = z.object({
  token: z.string().describe('A bearer token, for the page to keep.'),
  path: z.string().nullable().describe('Where the login link leads.'),
});
export type Session = z.infer<typeof Session>;

export const NewLoginLink = z.strictObject({
  path: text(2000)
    .regex(/^\/(?![/\\])[!-~]*$/, 'must be a path on this server')
    .optional()
    .describe('Where the browser goes once it is signed in.'),
});

export const LoginLink = z.object({ url: z.string(), expiresAt: z.iso.datetime() });
export type LoginLink = z.infer<typeof LoginLink>;

export const AuthMethods = z.object({ oidc: z.boolean() });
export type AuthMethods = z.infer<typeof AuthMethods>;

/** What `pawl login` trades for a personal token, as in RFC 7636. */
export const LoginCode = z.strictObject({ code: text(200), verifier: text(200) });
export type LoginCode = z.infer<typeof LoginCode>;

/** Who is charged: a goal's calls count against its workspace and against its owner. */
export const Payer = z.object({ scope: z.enum(['workspace', 'user']), name: UserName });
export type Payer = z.infer<typeof Payer>;

export const monthOf = (time: number | string): string => new Date(time).toISOString().slice(0, 7);

/** For each calendar month, in UTC. Null is no limit. */
export const CeilingLimits = z.strictObject({
  maxCostUsd: z.number().min(0).nullable().default(null),
  maxTokens: z.int().min(0).nullable().default(null),
});
export type CeilingLimits = z.infer<typeof CeilingLimits>;

export const Ceiling = Payer.extend(CeilingLimits.shape);
export type Ceiling = z.infer<typeof Ceiling>;

/** A ceiling, with what has been spent and reserved under it this month. */
export interface Headroom extends Ceiling {
  tokens: number;
  costUsd: number;
  othersAreCalling: boolean;
}

export const CeilingList = z.object({ items: z.array(Ceiling) });
export type CeilingList = z.infer<typeof CeilingList>;

export const UsageQuery = z.object({
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'must look like 2027-01')
    .optional()
    .describe('Left out, this month in UTC.'),
});

/** It includes what is reserved for calls under way. */
export const Spending = z.object({
  name: z.string(),
  goals: z.int(),
  calls: z.int(),
  tokens: z.number(),
  costUsd: z.number(),
  ceiling: CeilingLimits.nullable(),
});
export type Spending = z.infer<typeof Spending>;

export const UsageReport = z.object({ month: z.string(), workspaces: z.array(Spending), users: z.array(Spending) });
export type UsageReport = z.infer<typeof UsageReport>;

export const OidcSettings = z.strictObject({
  issuer: z.url({ protocol: /^https?$/ }),
  clientId: text(500),
  clientSecret: text(4096).optional(),
  scopes: list(text(200)).default(['openid', 'email', 'profile', 'groups']),
  userClaim: text(200).default('email'),
  groupsClaim: text(200).default('groups'),
  groups: list(z.strictObject({ group: text(500), ...givenAccess }).check(adminHasAll))
    .min(1)
    .describe('A person gets their highest role, on the workspaces of the groups that give it.'),
});
export type OidcSettings = z.infer<typeof OidcSettings>;
