// What people keep for themselves: uploads and pins.
import type { Recording } from "@formicary/archive";
import { refuse } from "@formicary/protocol";
import type { Limits } from "../door/limits.ts";
import { HttpRefusal } from "../http/errors.ts";
import type { Database } from "../store/database.ts";
import { checkKept, makeRoom } from "./budget.ts";
import { openReplay } from "./catalogue.ts";
import { addParts, sizeOf } from "./parts.ts";
import { newReplayId } from "./replay-id.ts";

const STILL_LIVE = refuse("replay-live", "It is still being recorded. Pin it once it is finished.");

/** Gives its id. */
export async function keepUpload(
  database: Database,
  limits: Limits,
  owner: string,
  { setup, parts, ...heading }: Recording,
): Promise<string> {
  const [id, text, now] = [newReplayId(), JSON.stringify(setup), Date.now()];
  const [first_tick, last_tick] = [parts[0].firstTick, parts[parts.length - 1].lastTick];
  const described = JSON.stringify(heading);
  await database.transaction().execute(async (database) => {
    await database
      .insertInto("replays")
      .values({
        ...{ id, match_id: null, owner, map: setup.map.name, seed: setup.seed, heading: described },
        ...{ live: 0, closed: 0, listed: 0, idle: 0, home: 0, passages: 1, first_tick, last_tick },
        ...{ started_ms: now, touched_ms: now, bytes: text.length + described.length + sizeOf(parts) },
      })
      .execute();
    await checkKept(database, limits, owner);
    await makeRoom(database, limits, id);
    await database.insertInto("replay_setups").values({ replay_id: id, setup: text }).execute();
    await addParts(database, id, 0, parts);
  });
  return id;
}

export function pin(database: Database, limits: Limits, owner: string, id: string): Promise<void> {
  return database.transaction().execute(async (database) => {
    // Its size is not known yet, so it could not be held to the budget.
    if ((await openReplay(database, id)).live) throw new HttpRefusal(409, STILL_LIVE);
    await database
      .insertInto("replay_pins")
      .values({ replay_id: id, owner })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await checkKept(database, limits, owner);
  });
}

/** Without an `owner`, everyone's pin. */
export async function unpin(database: Database, owner: string | undefined, id: string): Promise<void> {
  await database.transaction().execute((transaction) => {
    const pins = transaction.deleteFrom("replay_pins").where("replay_id", "=", id);
    return (owner === undefined ? pins : pins.where("owner", "=", owner)).execute();
  });
}
