import type { Workspace, WorkspacePage } from '@pawl/proto';
import { eq, gt, type SQL } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { workspaces } from './schema.ts';

type Fields = Omit<Workspace, 'createdAt'>;

const toWorkspace = ({ name, repository, settings, createdAt }: typeof workspaces.$inferSelect): Workspace => ({
  name,
  repository,
  settings,
  createdAt: createdAt.toISOString(),
});

export function workspaceTable(db: Database) {
  const select = async (where: SQL | undefined, limit: number) =>
    (await db.select().from(workspaces).where(where).orderBy(workspaces.name).limit(limit)).map(toWorkspace);

  return {
    /** Undefined when the name is taken. */
    async insert(fields: Fields): Promise<Workspace | undefined> {
      return (await db.insert(workspaces).values(fields).onConflictDoNothing().returning()).map(toWorkspace)[0];
    },

    async update({ name, ...fields }: Fields): Promise<void> {
      await db.update(workspaces).set(fields).where(eq(workspaces.name, name));
    },

    async get(name: string): Promise<Workspace | undefined> {
      return (await select(eq(workspaces.name, name), 1))[0];
    },

    async byRepository(repository: string): Promise<Workspace | undefined> {
      return (await select(eq(workspaces.repository, repository), 1))[0];
    },

    async list({ cursor, limit }: { cursor?: string; limit: number }): Promise<WorkspacePage> {
      const rows = await select(cursor === undefined ? undefined : gt(workspaces.name, cursor), limit + 1);
      const items = rows.slice(0, limit);
      return { items, next: rows.length > limit ? (items.at(-1)?.name ?? null) : null };
    },
  };
}
