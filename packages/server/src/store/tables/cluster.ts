import type { Kysely } from "kysely";

/** Only a cluster puts anything in these. */
export interface ClusterTables {
  leases: {
    match_id: string;
    /** It rises whenever a tick node takes the match, and only the latest may write. */
    epoch: number;
    /** The tick node that took it last, unless that has let it go. */
    node: string | null;
    /** It should be running, and so should have a job. */
    wanted: number;
    /** JSON: why it last could not be opened or go on. */
    refusal: string | null;
  };
  /** What all nodes must agree on, such as which is the home match. */
  agreements: { name: string; value: string };
}

export async function create({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("leases")
    .addColumn("match_id", "text", (column) => column.primaryKey())
    .addColumn("epoch", "integer", (column) => column.notNull())
    .addColumn("node", "text")
    .addColumn("wanted", "integer", (column) => column.notNull())
    .addColumn("refusal", "text")
    .execute();
  await schema
    .createTable("agreements")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "text", (column) => column.notNull())
    .execute();
}
