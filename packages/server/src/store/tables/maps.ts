import type { Kysely } from "kysely";

export interface MapTables {
  maps: {
    name: string;
    /** The digest of a key. */
    owner: string;
    kept_ms: number;
    /** JSON: a `MapListing`. */
    listing: string;
    /** A PNG. */
    preview: Uint8Array;
    /** The file as it was sent, comments and all. */
    text: string;
  };
}

export async function create({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("maps")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("owner", "text", (column) => column.notNull())
    .addColumn("kept_ms", "bigint", (column) => column.notNull())
    .addColumn("listing", "text", (column) => column.notNull())
    .addColumn("preview", "bytea", (column) => column.notNull())
    .addColumn("text", "text", (column) => column.notNull())
    .execute();
}
