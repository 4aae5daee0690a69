/** Who may act on goals from other platforms. Everyone who is not listed is refused. */
import { z } from 'zod';
import { adminHasAll, givenAccess, type Person, UserName } from './team.ts';
import { text } from './text.ts';

/** Each takes the id that its platform vouches for, and never a name that anyone may choose for themselves. */
const accounts = {
  slack: z.string().regex(/^[UW][A-Z0-9]+$/, 'must be a member id, such as U012AB3CD'),
  telegram: z.string('must be in quotes').regex(/^\d+$/, 'must be a numeric user id, not a @username'),
  discord: z.string('must be in quotes').regex(/^\d+$/, 'must be a numeric user id, not a username'),
  email: z.email(),
  github: text(200).describe('The login.'),
  gitlab: text(200).describe('The username.'),
  gitea: text(200).describe('The username.'),
};

export const Platform = z.object(accounts).keyof();
export type Platform = z.infer<typeof Platform>;

const ListedPerson = z
  .strictObject({ name: UserName, ...givenAccess, ...z.object(accounts).partial().shape })
  .check(adminHasAll);

export const People = z
  .array(ListedPerson)
  .max(10_000)
  .superRefine((people, context) => {
    for (const platform of Platform.options) {
      const taken = new Set<string>();
      for (const [index, person] of people.entries()) {
        const id = person[platform]?.toLowerCase();
        if (id === undefined) continue;
        if (taken.has(id)) context.addIssue({ code: 'custom', path: [index, platform], message: 'is listed twice' });
        taken.add(id);
      }
    }
  });
export type People = z.infer<typeof People>;

/** Only ASCII letters are folded: Unicode would also turn a look-alike, such as the Kelvin sign, into `k`. */
const folded = (id: string): string => id.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** The person whose account this is. The caller has already proved that the platform sent the id. */
export function findPerson(people: People, platform: Platform, id: string): Person | undefined {
  const found = people.find(({ [platform]: account }) => account !== undefined && folded(account) === folded(id));
  return found && { user: found.name, role: found.role, workspaces: found.workspaces };
}
