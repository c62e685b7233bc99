import type { Kysely } from "kysely";

export interface MatchTables {
  matches: {
    id: string;
    /** JSON: what it was opened with. */
    plan: string;
    /** JSON: its people and settings, as they last were. */
    gathering: string;
    /** JSON: how it is listed while no thread holds it. */
    listing: string;
    asleep: number;
    /** Recoveries since it last ran soundly. */
    attempts: number;
    touched_ms: number;
  };
  checkpoints: {
    match_id: string;
    /** The last line of the log that it includes. */
    line: number;
    /** A save file. */
    file: Uint8Array;
    /** JSON: what else follows from the log so far, such as the answers that clients may ask for again. */
    notes: string;
  };
  log_lines: {
    match_id: string;
    line: number;
    /** JSON: a batch. One with no commands only notes the tick reached. */
    batch: string;
  };
}

export async function create({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("matches")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("asleep", "integer", (column) => column.notNull())
    .addColumn("attempts", "integer", (column) => column.notNull())
    .addColumn("touched_ms", "bigint", (column) => column.notNull())
    .addColumn("listing", "text", (column) => column.notNull())
    .addColumn("gathering", "text", (column) => column.notNull())
    .addColumn("plan", "text", (column) => column.notNull())
    .execute();
  await schema
    .createTable("checkpoints")
    .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
    .addColumn("line", "integer", (column) => column.notNull())
    .addColumn("notes", "text", (column) => column.notNull())
    .addColumn("file", "bytea", (column) => column.notNull())
    .addPrimaryKeyConstraint("checkpoints_key", ["match_id", "line"])
    .execute();
  await schema
    .createTable("log_lines")
    .addColumn("match_id", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"))
    .addColumn("line", "integer", (column) => column.notNull())
    .addColumn("batch", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("log_lines_key", ["match_id", "line"])
    .execute();
}
