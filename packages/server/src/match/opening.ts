import { resume } from "@formicary/archive";
import { Match } from "@formicary/engine";
import { newWorldSecret } from "../secrets.ts";
import { startersOf } from "./arrangement.ts";
import { isStandardLineup } from "./ranking.ts";
import type { Table } from "./table.ts";

/** For a match that is new, and not recovered. */
export function open(table: Table): void {
  const { guests = [], lobby, from } = table.plan;
  table.attendance.expect(guests);
  if (!lobby || from) start(table);
}

/** Begins the game, on the terms that stand now. */
export function start(table: Table): void {
  const { game, plan, arrangement, sealed } = table;
  const lineup = startersOf(arrangement);
  table.competitive = table.seating.spansTeams;
  table.ranked &&= !table.competitive && isStandardLineup(lineup, game.lineup(plan.map));
  const setup = plan.from?.setup ?? {
    map: plan.map,
    seed: plan.seed,
    ...(plan.lobby && { lineup }),
    ...((table.competitive || table.ranked || sealed) && { secret: newWorldSecret() }),
  };
  const match = plan.from ? resume(plan.from, () => game) : Match.start(game, setup);
  const { chronicle, footage, runner } = table.setUp(match, setup);
  chronicle.begin();
  if (game.hasEnd?.(plan.map)) footage.start();
  if (plan.paused && !sealed) runner.setPace({ paused: true });
  table.settleIn({ resumed: plan.from !== undefined });
}
