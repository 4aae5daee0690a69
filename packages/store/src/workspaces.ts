import { type Access, type Workspace, type WorkspacePage, WorkspaceSecrets } from '@pawl/proto';
import type { Seal } from '@pawl/seal';
import { and, eq, gt, inArray, notInArray, type SQL } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { pageBy } from './page.ts';
import { workspaces } from './schema.ts';

type Row = typeof workspaces.$inferSelect;

interface Fields extends Pick<Workspace, 'name' | 'repository' | 'settings'>, Partial<WorkspaceSecrets> {
  models?: Workspace['models'];
}

const toWorkspace = ({ secrets: _, createdAt, ...row }: Row): Workspace => ({
  ...row,
  createdAt: createdAt.toISOString(),
});

/** Secrets that were sealed for one repository cannot be opened for another. */
const bindingOf = ({ name, repository }: Fields | Row) => `workspace ${name} at ${repository}`;

export function workspaceTable(db: Database, seal: Seal) {
  const select = (where: SQL | undefined, limit: number) =>
    db.select().from(workspaces).where(where).orderBy(workspaces.name).limit(limit);

  function toRow(fields: Fields) {
    const { name, repository, settings, models = null, credential, registries = [] } = fields;
    return {
      name,
      repository,
      settings,
      models,
      secrets: credential || registries.length > 0 ? seal.close({ credential, registries }, bindingOf(fields)) : null,
      credential: credential?.kind ?? null,
      registries: registries.map(({ url, scope }) => ({ url, scope })),
    };
  }

  const secretsOf = (row: Row): WorkspaceSecrets =>
    row.secrets ? WorkspaceSecrets.parse(seal.open(row.secrets, bindingOf(row))) : { registries: [] };

  return {
    /** Undefined when the name is taken. */
    async insert(fields: Fields): Promise<Workspace | undefined> {
      return (await db.insert(workspaces).values(toRow(fields)).onConflictDoNothing().returning()).map(toWorkspace)[0];
    },

    /** Under a lock, so that one edit cannot carry a credential to the URL that another has just set. */
    edit(name: string, change: (before: Workspace, secrets: () => WorkspaceSecrets) => Fields) {
      return db.transaction(async (tx): Promise<Workspace | undefined> => {
        const named = eq(workspaces.name, name);
        const [row] = await tx.select().from(workspaces).where(named).for('no key update');
        if (!row) return undefined;
        const changed = toRow(change(toWorkspace(row), () => secretsOf(row)));
        return (await tx.update(workspaces).set(changed).where(named).returning()).map(toWorkspace)[0];
      });
    },

    /** One that is no longer declared keeps its goals and settings, and loses its secrets. */
    async declare(all: Fields[]): Promise<void> {
      for (const row of all.map((fields) => ({ ...toRow(fields), declared: true }))) {
        await db.insert(workspaces).values(row).onConflictDoUpdate({ target: workspaces.name, set: row });
      }
      const names = all.map(({ name }) => name);
      await db
        .update(workspaces)
        .set({ declared: false, secrets: null, credential: null, registries: [] })
        .where(and(eq(workspaces.declared, true), notInArray(workspaces.name, names)));
    },

    async get(name: string): Promise<Workspace | undefined> {
      return (await select(eq(workspaces.name, name), 1)).map(toWorkspace)[0];
    },

    /** The repository comes from the same read, since it is the only place that the credential may go. */
    async secrets(name: string): Promise<(WorkspaceSecrets & { repository: string }) | undefined> {
      const [row] = await select(eq(workspaces.name, name), 1);
      return row && { repository: row.repository, ...secretsOf(row) };
    },

    async byRepository(repository: string): Promise<Workspace | undefined> {
      return (await select(eq(workspaces.repository, repository), 1)).map(toWorkspace)[0];
    },

    async list(
      { cursor = '', limit }: { cursor?: string; limit: number },
      only: Access['workspaces'] = null,
    ): Promise<WorkspacePage> {
      const where = and(gt(workspaces.name, cursor), only ? inArray(workspaces.name, only) : undefined);
      const rows = await select(where, limit + 1);
      return pageBy(rows.map(toWorkspace), limit, ({ name }) => name);
    },
  };
}
