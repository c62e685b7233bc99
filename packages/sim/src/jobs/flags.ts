import { begin, setFlag } from "../life/errands.ts";
import type { Ant } from "../state/ants.ts";
import { type Colony, flagWithId } from "../state/colonies.ts";
import { jobFor } from "../state/flags.ts";
import { cellGoal } from "../state/goals.ts";
import { Task } from "../state/tasks.ts";
import type { World } from "../state/world.ts";
import { forage } from "./explorer.ts";
import { muster } from "./raid.ts";

/** She keeps to her flag while it wants her, or takes one that is short. False if none does. */
export function serveFlag(world: World, ant: Ant, colony: Colony): boolean {
  const { ants } = world;
  if (colony.flags.length === 0) return false;
  let flag = flagWithId(colony, ants.flag[ant]);
  if (!flag || flag.assigned > flag.wanted || jobFor(flag.kind) !== ants.job[ant]) {
    flag = colony.flags.find(
      ({ kind, assigned, wanted }) => assigned < wanted && jobFor(kind) === ants.job[ant],
    );
    setFlag(world, ant, flag);
  }
  if (!flag) return false;
  if (flag.raid) muster(world, ant, colony, flag.raid);
  else if (flag.kind !== "forage")
    begin(world, ant, flag.kind === "guard" ? Task.Guard : Task.Attack, flag.space, cellGoal(flag.cell));
  else if (ants.load[ant] > 0) forage(world, ant, colony);
  else begin(world, ant, Task.Forage, flag.space, cellGoal(flag.cell));
  return true;
}
