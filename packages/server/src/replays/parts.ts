import type { Part, Recording, RecordingHeading } from "@formicary/archive";
import type { Mark, Programme } from "@formicary/protocol";
import type { Database } from "../store/database.ts";
import type { ReplayTables } from "../store/tables/replays.ts";

export type ReplayRow = ReplayTables["replays"];
type PartRow = ReplayTables["replay_parts"];

/** A log comes with its marks. */
export type MarkedPart = Part & { marks?: Mark[] };

/** A statement may bind only so many values, and others wait for the database while it runs. */
const PARTS_AT_ONCE = 50;

/** About what a row and its indexes take, so that the budget holds for many small parts too. */
const ROW_BYTES = 200;

export function sizeOf(parts: MarkedPart[]): number {
  return parts.reduce(
    (sum, { bytes, marks = [] }) => sum + ROW_BYTES + bytes.length + JSON.stringify(marks).length,
    0,
  );
}

/** Adds parts after those that are there. */
export async function addParts(
  database: Database,
  id: string,
  passage: number,
  parts: MarkedPart[],
): Promise<void> {
  const following = async (column: "place" | "reel"): Promise<number> => {
    const { last } = await database
      .selectFrom("replay_parts")
      .select(({ fn }) => fn.max<number | null>(column).as("last"))
      .where("replay_id", "=", id)
      .executeTakeFirstOrThrow();
    return (last ?? -1) + 1;
  };
  let [place, reel] = [await following("place"), await following("reel")];
  const rows = parts.map(
    ({ kind, audience, firstTick, lastTick, marks, bytes }, index): PartRow => ({
      replay_id: id,
      passage,
      place: place++,
      reel: kind === "reel" ? reel++ : null,
      kind,
      audience: audience ?? null,
      first_tick: firstTick,
      last_tick: lastTick,
      size: sizeOf([parts[index]]),
      marks: marks?.length ? JSON.stringify(marks) : null,
      bytes,
    }),
  );
  while (rows.length > 0)
    await database.insertInto("replay_parts").values(rows.splice(0, PARTS_AT_ONCE)).execute();
}

export async function programmeOf(database: Database, replay: ReplayRow): Promise<Programme> {
  const parts = await database
    .selectFrom("replay_parts")
    .select(["kind", "audience", "first_tick", "last_tick", "marks"])
    .where("replay_id", "=", replay.id)
    .where("passage", "<", replay.passages)
    .orderBy("place")
    .execute();
  return {
    ...(JSON.parse(replay.heading) as RecordingHeading),
    map: replay.map,
    seed: replay.seed,
    firstTick: replay.first_tick,
    lastTick: replay.last_tick,
    marks: parts.flatMap(({ marks }) => JSON.parse(marks ?? "[]")),
    reels: parts.flatMap(({ kind, audience, first_tick, last_tick }) =>
      kind === "reel" ? { audience: audience ?? "", firstTick: first_tick, lastTick: last_tick } : [],
    ),
  };
}

export async function reelOf(
  database: Database,
  replay: ReplayRow,
  place: number,
): Promise<Uint8Array | undefined> {
  const row = await database
    .selectFrom("replay_parts")
    .select("bytes")
    .where("replay_id", "=", replay.id)
    .where("reel", "=", place)
    .where("passage", "<", replay.passages)
    .executeTakeFirst();
  return row?.bytes;
}

/** As it stood when `replay` was read, since what came later may be closed. Nothing, if it has gone since. */
export async function recordingOf(
  database: Database,
  replay: ReplayRow,
  kinds: Part["kind"][] = ["reel", "log", "checkpoint"],
): Promise<Recording | undefined> {
  const parts: Part[] = [];
  for (let after = -1, isMore = true; isMore; ) {
    const rows = await database
      .selectFrom("replay_parts")
      .select(["place", "kind", "audience", "first_tick", "last_tick", "bytes"])
      .where("replay_id", "=", replay.id)
      .where("place", ">", after)
      .where("passage", "<", replay.passages)
      .where("kind", "in", kinds)
      .orderBy("place")
      .limit(PARTS_AT_ONCE)
      .execute();
    for (const { place, kind, audience, first_tick, last_tick, bytes } of rows) {
      parts.push({
        kind,
        firstTick: first_tick,
        lastTick: last_tick,
        audience: audience ?? undefined,
        bytes,
      });
      after = place;
    }
    isMore = rows.length === PARTS_AT_ONCE;
  }
  const row = await database
    .selectFrom("replay_setups")
    .select("setup")
    .where("replay_id", "=", replay.id)
    .executeTakeFirst();
  return row && { ...(JSON.parse(replay.heading) as RecordingHeading), setup: JSON.parse(row.setup), parts };
}
