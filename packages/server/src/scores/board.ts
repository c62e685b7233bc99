import { type ScoreEntry, STRENGTHS } from "@formicary/protocol";
import type { Limits } from "../door/limits.ts";
import { isRanked, SHARES, tally } from "../replays/budget.ts";
import type { Feat } from "../replays/shipment.ts";
import type { Database } from "../store/database.ts";

/** The best first: by rivals, by grade, a win outright before one on points, and the earlier of equals. */
function byMerit(first: ScoreEntry, second: ScoreEntry): number {
  const strength = ({ rivals }: ScoreEntry): number => (rivals ? STRENGTHS.indexOf(rivals) : -1);
  const isTimed = ({ measure }: ScoreEntry): number => Number(measure === "time");
  return (
    strength(second) - strength(first) ||
    (second.grade?.merit ?? 0) - (first.grade?.merit ?? 0) ||
    isTimed(second) - isTimed(first) ||
    (first.value - second.value) * (isTimed(first) ? 1 : -1) ||
    first.at - second.at
  );
}

export async function entriesOf(database: Database, game: string, map: string): Promise<ScoreEntry[]> {
  const rows = await database
    .selectFrom("scores")
    .select("entry")
    .where("game", "=", game)
    .where("map", "=", map)
    .execute();
  return rows.map(({ entry }): ScoreEntry => JSON.parse(entry)).sort(byMerit);
}

/** False if it earned a place, and there is no room to keep its replay. Whatever it pushes off can be evicted. */
export async function enterScore(
  database: Database,
  limits: Limits,
  replay: string,
  { game, map, names, result }: Feat,
): Promise<boolean> {
  const entry: ScoreEntry = { ...result, names, at: Date.now(), replay };
  const earlier = await entriesOf(database, game, map);
  if (earlier.some((other) => other.replay === replay)) return true;
  const pushedOff = [...earlier, entry].sort(byMerit).slice(limits.scores);
  if (pushedOff.includes(entry)) return true;
  const leaving = ["", ...pushedOff.map((other) => other.replay)];
  const { bytes } = await tally(database, (where) =>
    where("id", "=", replay).or(where.and([isRanked(where), where("id", "not in", leaving)])),
  );
  if (bytes > limits.replayDiskBytes * SHARES.scores) return false;
  await database.deleteFrom("scores").where("replay_id", "in", leaving).execute();
  await database
    .insertInto("scores")
    .values({ replay_id: replay, game, map, entry: JSON.stringify(entry) })
    .execute();
  return true;
}
