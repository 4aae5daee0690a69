import { hash, randomBytes } from 'node:crypto';
import { and, eq, getTableColumns, gt, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { pageBy } from './page.ts';
import { grants } from './schema.ts';

export type Grant = Omit<typeof grants.$inferSelect, 'hash'>;
type NewGrant = Omit<typeof grants.$inferInsert, 'id' | 'hash'>;

/** A secret is 256 random bits, so a slow hash would add nothing. */
const hashOf = (secret: string) => hash('sha256', secret);

export function grantTable(db: Database) {
  const { hash: _, ...columns } = getTableColumns(grants);
  const isLive = () => or(isNull(grants.expiresAt), gt(grants.expiresAt, new Date()));
  const provenBy = (kind: Grant['kind'], secret: string) =>
    and(eq(grants.hash, hashOf(secret)), eq(grants.kind, kind), isLive());

  return {
    /** It lasts no longer than its parent. With `binding`, the grant is proven only by the secret followed by that text. */
    async issue(fields: NewGrant, binding = ''): Promise<{ grant: Grant; secret: string }> {
      const secret = `pawl_${randomBytes(32).toString('base64url')}`;
      await db.delete(grants).where(lte(grants.expiresAt, new Date()));
      const parentEnds = sql`(select expires_at from grants where id = ${fields.parent ?? null})`;
      const expiresAt = sql`least(${fields.expiresAt?.toISOString() ?? null}::timestamptz, ${parentEnds})`;
      const [grant] = await db
        .insert(grants)
        .values({ ...fields, expiresAt, id: randomBytes(6).toString('hex'), hash: hashOf(secret + binding) })
        .returning(columns);
      return { grant: grant as Grant, secret };
    },

    async find(kind: Grant['kind'], secret: string): Promise<Grant | undefined> {
      return (await db.select(columns).from(grants).where(provenBy(kind, secret)))[0];
    },

    /** Finds a grant and ends it, so that only one caller ever gets it. */
    async redeem(kind: Grant['kind'], secret: string): Promise<Grant | undefined> {
      return (await db.delete(grants).where(provenBy(kind, secret)).returning(columns))[0];
    },

    /** Ends an API token and all that was made from it. */
    async revoke(id: string): Promise<Grant | undefined> {
      const where = and(eq(grants.id, id), eq(grants.kind, 'token'));
      return (await db.delete(grants).where(where).returning(columns))[0];
    },

    /** The tokens and sessions with which this person could call now. */
    heldBy(user: string): Promise<Grant[]> {
      const where = and(eq(grants.user, user), inArray(grants.kind, ['token', 'session']), isLive());
      return db.select(columns).from(grants).where(where);
    },

    async stillLive(ids: string[]): Promise<Set<string>> {
      const where = and(inArray(grants.id, ids), isLive());
      return new Set((await db.select({ id: grants.id }).from(grants).where(where)).map(({ id }) => id));
    },

    async tokens({ cursor = '', limit }: { cursor?: string; limit: number }) {
      const where = and(eq(grants.kind, 'token'), isLive(), gt(grants.id, cursor));
      const items: Grant[] = await db
        .select(columns)
        .from(grants)
        .where(where)
        .orderBy(grants.id)
        .limit(limit + 1);
      return pageBy(items, limit, ({ id }) => id);
    },
  };
}
