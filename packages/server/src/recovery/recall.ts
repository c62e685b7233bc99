import { BadFile } from "@formicary/archive";
import type { Logger } from "pino";
import type { NewPlan } from "../plan.ts";
import { type Store, writeFor } from "../store/store.ts";
import type { Checkpoint, Recovery } from "./keeping.ts";

export interface Recalled {
  plan: NewPlan;
  recovery: Recovery;
  /** The last that is stored. */
  line: number;
  attempts: number;
}

/** All that is stored of a match. Throws if it cannot be used. */
export async function recall(store: Store, id: string, log: Logger): Promise<Recalled> {
  const { database } = store;
  const row = await database.selectFrom("matches").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
  const { line, checkpoint } = await soundCheckpoint(store, id, log);
  const lines = database.selectFrom("log_lines").where("match_id", "=", id).where("line", ">", line);
  const tail = await lines.select(["line", "batch"]).orderBy("line").execute();
  return {
    plan: JSON.parse(row.plan),
    recovery: {
      gathering: JSON.parse(row.gathering),
      checkpoint,
      tail: tail.map(({ batch }) => JSON.parse(batch)),
    },
    line: tail.at(-1)?.line ?? line,
    attempts: row.attempts,
  };
}

async function soundCheckpoint(
  store: Store,
  id: string,
  log: Logger,
): Promise<{ line: number; checkpoint?: Checkpoint }> {
  const { database, packer } = store;
  const all = database.selectFrom("checkpoints").selectAll().where("match_id", "=", id);
  const rows = await all.orderBy("line", "desc").execute();
  for (const [place, { line, file, notes }] of rows.entries()) {
    try {
      const checkpoint = { save: await packer.run("readSave", file), notes: JSON.parse(notes) };
      // Or a bad one would count among the two that are kept.
      if (place > 0)
        await writeFor(store, [id], (transaction) =>
          transaction.deleteFrom("checkpoints").where("match_id", "=", id).where("line", ">", line).execute(),
        );
      return { line, checkpoint };
    } catch (error) {
      const isDamage =
        error instanceof SyntaxError || (error instanceof BadFile && error.code !== "newer-version");
      if (!isDamage || place === rows.length - 1) throw error;
      log.warn({ match: id, reason: error.message }, "A checkpoint is bad, so the one before it is used");
    }
  }
  return { line: 0 };
}
