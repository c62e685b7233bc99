import { randomUUID } from "node:crypto";
import { findGame } from "@formicary/games";
import { refuse, type SaveListing } from "@formicary/protocol";
import { type LimitName, type Limits, stated } from "../door/limits.ts";
import { HttpRefusal } from "../http/errors.ts";
import type { Database } from "../store/database.ts";
import type { SaveTables } from "../store/tables/saves.ts";
import type { Filed } from "./filing.ts";

export type SaveRow = Omit<SaveTables["saves"], "file">;

const FACTS = [
  "id",
  "owner",
  "code",
  "name",
  "game",
  "map",
  "tick",
  "seat",
  "ended",
  "bytes",
  "saved_ms",
] as const;

/** The stored saves. It refuses what there is no room for, and never makes room. */
export class Cabinet {
  constructor(private readonly database: Database) {}

  /** Without a `claim` it is the server's own, which everyone may load and which no limit holds back. */
  async add(filed: Filed, claim?: { owner: string; limits: Limits; code?: string }): Promise<SaveRow> {
    const { file, seat = null, ended, ...facts } = filed;
    const row = {
      ...facts,
      id: randomUUID(),
      owner: claim?.owner ?? null,
      code: claim?.code ?? null,
      seat,
      ended: Number(ended),
      bytes: file.length,
      saved_ms: Date.now(),
    };
    await this.database.transaction().execute(async (transaction) => {
      if (claim) await needRoom(transaction, claim.owner, file.length, claim.limits);
      await transaction
        .insertInto("saves")
        .values({ ...row, file })
        .execute();
    });
    return row;
  }

  all(): Promise<SaveRow[]> {
    return this.database
      .selectFrom("saves")
      .select(FACTS)
      .orderBy("saved_ms", "desc")
      .orderBy("id")
      .execute();
  }

  openTo(owner: string | undefined): Promise<SaveRow[]> {
    return this.database
      .selectFrom("saves")
      .select(FACTS)
      .where((is) => is.or([is("owner", "is", null), is("owner", "=", owner ?? "")]))
      .orderBy("saved_ms", "desc")
      .orderBy("id")
      .execute();
  }

  find(by: "id" | "code", value: string): Promise<SaveRow | undefined> {
    return this.database.selectFrom("saves").select(FACTS).where(by, "=", value).executeTakeFirst();
  }

  async fileOf(id: string): Promise<Uint8Array | undefined> {
    const row = await this.database
      .selectFrom("saves")
      .select("file")
      .where("id", "=", id)
      .executeTakeFirst();
    return row?.file;
  }

  async remove(id: string): Promise<void> {
    await this.database.deleteFrom("saves").where("id", "=", id).execute();
  }
}

export function listingOf(row: SaveRow, viewer?: string): SaveListing {
  const { id, name, game, map, bytes, owner } = row;
  const [tick, ticksPerSecond] = [Number(row.tick), findGame(game)?.ticksPerSecond];
  return {
    id,
    name,
    game,
    map,
    tick,
    seconds: ticksPerSecond ? tick / ticksPerSecond : undefined,
    seat: row.seat ?? undefined,
    ended: row.ended === 1,
    bytes,
    savedAt: new Date(Number(row.saved_ms)).toISOString(),
    shared: owner === null,
    code: owner === viewer ? (row.code ?? undefined) : undefined,
  };
}

async function needRoom(database: Database, owner: string, bytes: number, limits: Limits): Promise<void> {
  const tally = database
    .selectFrom("saves")
    .select(({ fn }) => [fn.countAll().as("count"), fn.sum("bytes").as("bytes")]);
  const own = await tally.where("owner", "=", owner).executeTakeFirstOrThrow();
  const everyones = await tally.where("owner", "is not", null).executeTakeFirstOrThrow();
  const needs: [LimitName, number, string][] = [
    ["ownerSaves", Number(own.count) + 1, "Delete one of yours first."],
    ["ownerSaveBytes", Number(own.bytes) + bytes, `This one is ${bytes}. Delete some of yours first.`],
    ["allSaveBytes", Number(everyones.bytes) + bytes, "Delete some of yours, or ask its operator for room."],
  ];
  for (const [name, need, fix] of needs) {
    if (need <= limits[name]) continue;
    const message = `There is no room for another save. ${stated(limits, name)} ${fix}`;
    throw new HttpRefusal(409, refuse("saves-full", message));
  }
}
