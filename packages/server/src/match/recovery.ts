import { resume } from "@formicary/archive";
import type { Answer, Results } from "@formicary/protocol";
import type { Notice } from "../messages.ts";
import type { Checkpoint, Recovery, RulesChange } from "../recovery/keeping.ts";
import { malformed, refused } from "../refusals.ts";
import type { Batch } from "./command-log.ts";
import { regather } from "./gathering.ts";
import type { Play, Table } from "./table.ts";
import { takeUpSeries, type Visitor } from "./visitors.ts";

/** Puts a match back as it was last stored: its checkpoint, its people, and then its log. */
export function recover(
  table: Table,
  { gathering, checkpoint, tail }: Recovery,
  notify: (notice: Notice) => void,
): void {
  const { seats, speed, listed, spectators, keepRunning, competitive, ranked, paused } = gathering;
  Object.assign(table.arrangement, { seats, speed, listed, spectators, keepRunning });
  Object.assign(table, { competitive, ranked });
  const play = checkpoint && restore(table, checkpoint);
  const visitors = regather(table, gathering, checkpoint?.notes.series ?? []);
  if (checkpoint && play) {
    const unapplied = tail.flatMap((batch) => replay(play, batch, visitors));
    const [from, to] = [checkpoint.save.rulesVersion, table.game.rulesVersion];
    if (from !== to) table.rulesChanged = { unapplied: unapplied.length };
    notify({
      type: "recovered",
      tick: table.tick,
      rulesChange: table.rulesChanged && { from, to, unapplied },
    });
    // The new rules may have refused to add it.
    for (const [visitor, seat] of table.seating.seated) {
      if (!play.match.seats.includes(seat)) table.seating.stand(visitor);
    }
    play.runner.setPace({ paused });
    // The server may have stopped between noting the contest and logging this.
    if (competitive) table.conceal();
    table.settleIn({ resumed: true });
    play.footage.reportRecovery();
  }
  table.announceSoon();
}

function restore(table: Table, { save, notes }: Checkpoint): Play {
  const { game, plan, standing } = table;
  const play = table.setUp(
    resume(save, () => game),
    save.setup,
  );
  standing.conduct = notes.conduct;
  if (save.rulesVersion === game.rulesVersion) {
    if (notes.bookmark) play.footage.start(notes.bookmark);
  } else {
    // Its result would be neither one set of rules' nor the other's, and no recording can span the two.
    table.ranked = false;
    if (notes.bookmark || game.hasEnd?.(plan.map)) play.footage.start();
  }
  return play;
}

/** Gives the commands that the game did not take, and why. */
function replay(
  { match, footage }: Play,
  batch: Batch,
  visitors: Map<string, Visitor>,
): RulesChange["unapplied"] {
  while (match.tick < batch.tick && !match.outcome) {
    match.step();
    footage.noteTick();
  }
  const unapplied: RulesChange["unapplied"] = [];
  for (const entry of batch.commands) {
    if ("ruling" in entry) {
      match.obey(entry.ruling);
      continue;
    }
    const { person, series = "", number, command } = entry;
    const { success, data, error } = match.game.commandSchema.safeParse(command);
    const refusal = success ? match.apply(entry, data) : malformed("bad-command", error);
    if (refusal) unapplied.push({ ...entry, reason: refusal.message });
    const answer: Answer<Results["command"]> = refusal ? refused(refusal) : { ok: true, tick: batch.tick };
    const visitor = visitors.get(person);
    if (visitor && number !== undefined) takeUpSeries(visitor, series).remember(number, command, answer);
  }
  if (batch.commands.length > 0) footage.noteBatch(batch);
  return unapplied;
}
