import { type Cell, squaredSpan } from "@formicary/engine";
import type { Alert, Foe } from "@formicary/protocol/colony";
import { isHungry } from "../life/bodies.ts";
import { NO_ANT } from "../state/ants.ts";
import { type Alarm, type Colony, storedFood, upkeepOf } from "../state/colonies.ts";
import { placeOf } from "../state/events.ts";
import { Task } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { blockOnBrood, isSealed } from "./diagnosis.ts";

const FOES: Readonly<Record<Foe, string>> = {
  spider: "A spider is",
  beetle: "A beetle is",
  raider: "Raiders are",
  ant: "Rival ants are",
};
/** Cells from home. */
const AFIELD = 30;
const LOW_FOOD_SECONDS = 30;

export function alertsOf(world: World, colony: Colony): Alert[] {
  if (colony.queen === NO_ANT) return [];
  const { nest, alarms } = colony;
  const alerts: Alert[] = [];
  const inNest = nestSpace(colony.id);
  const add = (
    kind: Alert["kind"],
    urgent: boolean,
    text: string,
    space = inNest,
    cell = nest.throne,
  ): number => alerts.push({ kind, urgent, text, ...placeOf(world, space, cell) });

  const inside = alarms.findLast(({ space }) => space === inNest);
  const outdoors = alarms.filter(({ space }) => space === SURFACE);
  const outside = outdoors.find((alarm) => !isAfield(world, colony, alarm));
  if (inside) add("invaded", true, `${FOES[inside.by]} in the nest`, inside.space, inside.cell);
  if (isHungry(world, colony.queen)) add("queen", true, "The queen is hungry");
  if (outside) add("attacked", true, `${FOES[outside.by]} attacking`, outside.space, outside.cell);

  const stored = storedFood(colony);
  const store = nest.stores[0]?.cells[0];
  if (stored === 0 && upkeepOf(world.rules, colony) > 0)
    add("starving", true, "There is no food in store", inNest, store);
  else if (stored * 60 < upkeepOf(world.rules, colony) * LOW_FOOD_SECONDS)
    add("food", false, "Food is running low", inNest, store);
  if (!outside && outdoors.length > 0)
    add("attacked", false, "Fighting a rival afield", SURFACE, outdoors[0].cell);
  if (isSealed(colony) && colony.atTask[Task.CutOff] > 0)
    add("sealed", false, "The nest is plugged shut", inNest, colony.entrances[0].nest);
  if (colony.layingBar === "crowded") add("crowded", false, "The nest is full: dig more room");
  const stalled = blockOnBrood(world, colony);
  if (stalled && stored > 0)
    add("brood", false, stalled.replace(/\..*/, ""), inNest, nest.nurseries[0]?.cells[0]);
  return alerts;
}

/** So that a colony's own raid does not read as an attack on it. */
function isAfield({ surface }: World, { entrances }: Colony, { by, cell }: Alarm): boolean {
  const isFar = (door: Cell): boolean => squaredSpan(surface, door, cell) > AFIELD * AFIELD;
  return by === "ant" && entrances.every((entrance) => isFar(entrance.surface));
}
