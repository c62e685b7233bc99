import { type Kysely, sql } from "kysely";

type Row = Record<string, unknown>;
export type AnyDatabase = Kysely<Record<string, Row>>;

/** A batch is within both, unless one row alone is larger. */
const [MOST_ROWS, MOST_BYTES] = [500, 4 * 2 ** 20];

export async function countRows(database: AnyDatabase, table: string): Promise<number> {
  const counting = database.selectFrom(table).select(({ fn }) => fn.countAll().as("count"));
  return Number((await counting.executeTakeFirstOrThrow()).count);
}

/** From SQLite, in batches. */
export async function copyRows(source: AnyDatabase, target: AnyDatabase, table: string): Promise<void> {
  const { rows: columns } = await sql<{ name: string }>`select name from pragma_table_info(${table})`.execute(
    source,
  );
  // SQLite knows a file's length without reading it.
  const lengths = columns.map(({ name }) => sql`coalesce(length(${sql.ref(name)}), 0)`);
  const size = sql<number>`${sql.join(lengths, sql` + `)}`;
  for (let after = 0; ; ) {
    const rest = source.selectFrom(table).where("rowid", ">", after).orderBy("rowid");
    const next = await rest
      .select([sql<number>`rowid`.as("place"), size.as("size")])
      .limit(MOST_ROWS)
      .execute();
    if (next.length === 0) return;
    const count = countFitting(next);
    await target
      .insertInto(table)
      .values(await rest.selectAll().limit(count).execute())
      .execute();
    after = next[count - 1].place;
  }
}

function countFitting(rows: { size: number }[]): number {
  let bytes = 0;
  for (const [place, { size }] of rows.entries()) {
    bytes += size;
    if (bytes > MOST_BYTES) return Math.max(1, place);
  }
  return rows.length;
}
