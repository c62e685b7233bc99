import type { Kysely } from "kysely";

export interface SaveTables {
  saves: {
    id: string;
    /** The digest of a key. None for a save that the server kept for everyone. */
    owner: string | null;
    /** The resume code that loads it. */
    code: string | null;
    name: string;
    game: string;
    map: string;
    tick: number;
    seat: string | null;
    ended: number;
    bytes: number;
    saved_ms: number;
    file: Uint8Array;
  };
  /** The resume codes of matches that may not be copied. */
  seat_codes: {
    code: string;
    match_id: string;
    token: string;
    made_ms: number;
    /** If it returns to the seat only with one key, the digest of that key. */
    owner: string | null;
  };
}

export async function create({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("saves")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("owner", "text")
    .addColumn("code", "text", (column) => column.unique())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("map", "text", (column) => column.notNull())
    .addColumn("tick", "bigint", (column) => column.notNull())
    .addColumn("seat", "text")
    .addColumn("ended", "integer", (column) => column.notNull())
    .addColumn("bytes", "integer", (column) => column.notNull())
    .addColumn("saved_ms", "bigint", (column) => column.notNull())
    // Last, so that SQLite lists the rest without reading through it.
    .addColumn("file", "bytea", (column) => column.notNull())
    .execute();
  await schema.createIndex("saves_by_owner").on("saves").columns(["owner", "bytes"]).execute();
  await schema
    .createTable("seat_codes")
    .addColumn("code", "text", (column) => column.primaryKey())
    .addColumn("match_id", "text", (column) => column.notNull())
    .addColumn("token", "text", (column) => column.notNull())
    .addColumn("made_ms", "bigint", (column) => column.notNull())
    .addUniqueConstraint("seat_codes_person", ["match_id", "token"])
    .execute();
}
