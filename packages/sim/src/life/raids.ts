import { squaredSpan } from "@formicary/engine";
import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { canReach } from "../space/routes.ts";
import { knownEntrances } from "../space/sight.ts";
import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import type { Flag } from "../state/flags.ts";
import { homeGoal } from "../state/goals.ts";
import { createRaid, type Raid } from "../state/raids.ts";
import { Task } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { appetiteOf } from "./bodies.ts";
import { finish } from "./errands.ts";
import { areRivals } from "./foes.ts";

/** How full she must be as a muster begins, and at the least when it has dragged on. */
const FED_PERCENT = { atFirst: 75, least: 50 };

/** The one place where a raid gets its target: the known entrance of a rival's nearest the middle of the flag's circle. */
export function raidUnder(world: World, colony: Colony, flag: Flag): Raid | undefined {
  if (flag.kind !== "attack") return undefined;
  const { team, truceUntil } = world.players[colony.player];
  let nearest: Raid | undefined;
  let least = flag.radius * flag.radius + 1;
  for (const rival of world.colonies) {
    if (!areRivals(world, colony, rival)) continue;
    for (const { surface: door } of knownEntrances(world, team, rival)) {
      const offBy = squaredSpan(world.surface, flag.cell, door);
      if (offBy >= least || !canReach(world, SURFACE, door, homeGoal(colony.id))) continue;
      nearest = createRaid(
        rival.id,
        door,
        Math.max(world.tick, truceUntil, world.players[rival.player].truceUntil),
      );
      least = offBy;
    }
  }
  return nearest;
}

/** What is asked of her falls as her belly does, or the first to eat would be hungry again before the last had. */
export function isFedToMarch(world: World, ant: Ant, { since }: Raid): boolean {
  const { ants, rules, tick } = world;
  const waited = tick < since ? rules.fullSeconds : Math.floor((tick - since) / TICKS_PER_SECOND);
  const wanted = Math.max(
    rules.fullSeconds * FED_PERCENT.least,
    rules.fullSeconds * FED_PERCENT.atFirst - waited * 100,
  );
  return ants.belly[ant] * 100 >= wanted || appetiteOf(world, ant) === 0;
}

/** A wave that was beaten is not followed by a trickle. */
export function leastWave({ ended, setOut }: Raid): number {
  return ended === "beaten" ? Math.ceil((setOut * 2) / 3) : 1;
}

/** There is nothing left there of what the flag was planted for. */
export function isFinished({ aim }: Flag, { conquered, ended }: Raid): boolean {
  return conquered && (aim === "queen" || ended === "bare");
}

/** One who is in a fight sees it through. */
export function leaveParty(world: World, ant: Ant): void {
  const task = world.ants.task[ant];
  world.ants.inParty[ant] = 0;
  if (task === Task.March || task === Task.Storm || task === Task.Loot) finish(world, ant);
}
