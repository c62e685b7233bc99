import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from "kysely";

export interface ReplayTables {
  replays: {
    id: string;
    /** None for an upload. */
    match_id: string | null;
    /** The digest of the key that uploaded it, or that made its match. */
    owner: string | null;
    /** Its match is still adding to it. */
    live: number;
    /** It would show something that its match still hides. */
    closed: number;
    listed: number;
    /** Of the home match, with nobody playing. */
    idle: number;
    home: number;
    started_ms: number;
    touched_ms: number;
    passages: number;
    bytes: number;
    first_tick: number;
    last_tick: number;
    map: string;
    seed: number;
    /** JSON: a `RecordingHeading`. */
    heading: string;
  };
  /** Apart, so that no list or update has to go through a map. */
  replay_setups: { replay_id: string; setup: string };
  replay_parts: {
    replay_id: string;
    passage: number;
    /** Its order in the file. */
    place: number;
    /** A reel's place in the programme. */
    reel: number | null;
    kind: "reel" | "log" | "checkpoint";
    audience: string | null;
    first_tick: number;
    last_tick: number;
    size: number;
    /** JSON: a log's marks, so that a programme needs nothing unpacked. */
    marks: string | null;
    /** Gzip. */
    bytes: Uint8Array;
  };
  replay_pins: { replay_id: string; owner: string };
  scores: {
    replay_id: string;
    game: string;
    /** The shipped map's name. */
    map: string;
    /** JSON: a `ScoreEntry`. */
    entry: string;
  };
}

export async function create({ schema }: Kysely<unknown>): Promise<void> {
  const ofReplay = (table: string): CreateTableBuilder<string, "replay_id"> =>
    schema
      .createTable(table)
      .addColumn("replay_id", "text", (column) =>
        column.notNull().references("replays.id").onDelete("cascade"),
      );

  await schema
    .createTable("replays")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("match_id", "text")
    .addColumn("owner", "text")
    .addColumn("live", "integer", needed)
    .addColumn("closed", "integer", needed)
    .addColumn("listed", "integer", needed)
    .addColumn("idle", "integer", needed)
    .addColumn("home", "integer", needed)
    .addColumn("started_ms", "bigint", needed)
    .addColumn("touched_ms", "bigint", needed)
    .addColumn("passages", "integer", needed)
    .addColumn("bytes", "bigint", needed)
    .addColumn("first_tick", "bigint", needed)
    .addColumn("last_tick", "bigint", needed)
    .addColumn("map", "text", needed)
    .addColumn("seed", "bigint", needed)
    .addColumn("heading", "text", needed)
    .execute();
  await schema.createIndex("replays_by_date").on("replays").columns(["started_ms", "id"]).execute();
  await schema.createIndex("replays_by_match").on("replays").column("match_id").execute();
  await ofReplay("replay_setups")
    .addColumn("setup", "text", needed)
    .addPrimaryKeyConstraint("replay_setups_key", ["replay_id"])
    .execute();
  await ofReplay("replay_parts")
    .addColumn("passage", "integer", needed)
    .addColumn("place", "integer", needed)
    .addColumn("reel", "integer")
    .addColumn("kind", "text", needed)
    .addColumn("audience", "text")
    .addColumn("first_tick", "bigint", needed)
    .addColumn("last_tick", "bigint", needed)
    .addColumn("size", "integer", needed)
    .addColumn("marks", "text")
    .addColumn("bytes", "bytea", needed)
    .addPrimaryKeyConstraint("replay_parts_key", ["replay_id", "place"])
    .execute();
  await schema.createIndex("replay_reels").on("replay_parts").columns(["replay_id", "reel"]).execute();
  await schema.createIndex("replay_passages").on("replay_parts").columns(["replay_id", "passage"]).execute();
  await ofReplay("replay_pins")
    .addColumn("owner", "text", needed)
    .addPrimaryKeyConstraint("replay_pins_key", ["replay_id", "owner"])
    .execute();
  await ofReplay("scores")
    .addColumn("game", "text", needed)
    .addColumn("map", "text", needed)
    .addColumn("entry", "text", needed)
    .addPrimaryKeyConstraint("scores_key", ["replay_id"])
    .execute();
}

function needed(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}
