/** Every item of a list that is paged by cursor. */
export async function allPages<Item>(
  read: (query: { cursor?: string; limit: number }) => Promise<{ items: Item[]; next: string | null }>,
  cursor?: string,
): Promise<Item[]> {
  const { items, next } = await read({ cursor, limit: 1000 });
  return next === null ? items : [...items, ...(await allPages(read, next))];
}
