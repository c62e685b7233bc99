import type { Database } from "../store/database.ts";

type Name = "operator-key" | "cookie-salt" | "home";

export async function agreed(database: Database, name: Name): Promise<string | undefined> {
  const row = await database
    .selectFrom("agreements")
    .select("value")
    .where("name", "=", name)
    .executeTakeFirst();
  return row?.value;
}

/** Changes what is agreed, unless another node has changed it `from` that already. Says whether it did. */
export async function amend(
  database: Database,
  name: Name,
  from: string | undefined,
  value: string,
): Promise<boolean> {
  const changed = await database
    .insertInto("agreements")
    .values({ name, value })
    .onConflict((on) =>
      on
        .column("name")
        .doUpdateSet({ value })
        .where("agreements.value", "=", from ?? ""),
    )
    .returning("name")
    .executeTakeFirst();
  return changed !== undefined;
}

/** The first node's proposal stands. */
export async function agreeOn(database: Database, name: Name, proposal: string): Promise<string> {
  await amend(database, name, undefined, proposal);
  return (await agreed(database, name)) ?? proposal;
}
