import { type AntReport, Burden, JOB_NAMES, type LayingBar } from "@formicary/protocol/colony";
import { fullHealth, isHungry, sizePercent } from "../life/bodies.ts";
import { canTrack } from "../life/foes.ts";
import { antName } from "../life/names.ts";
import { type Ant, Order } from "../state/ants.ts";
import { HEALTH_SCALE } from "../state/creatures.ts";
import { placeOf } from "../state/events.ts";
import { Task, Wait, Way } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { colonyOf, type World } from "../state/world.ts";
import { isCrawling } from "../timelines.ts";
import { type Audience, isInsider } from "./audience.ts";

/** On the way, then once she is there. */
const DOING: Readonly<Record<Task, readonly [string, string?]>> = {
  [Task.None]: ["Deciding what to do next"],
  [Task.Rest]: ["Looking for somewhere to rest", "Resting"],
  [Task.Search]: ["Setting out to look for food", "Searching for food"],
  [Task.ComeHome]: ["Heading home"],
  [Task.Deliver]: ["Carrying LOAD to a store", "Handing in LOAD"],
  [Task.Eat]: ["Going to eat", "Eating"],
  [Task.Dig]: ["Going to dig", "Digging"],
  [Task.HaulSpoil]: ["Carrying spoil out to the mound"],
  [Task.FetchEggs]: ["Fetching eggs from the queen"],
  [Task.CarryEggs]: ["Carrying eggs to a nursery"],
  [Task.FetchBroodFood]: ["Fetching food for the larvae"],
  [Task.FeedBrood]: ["Carrying LOAD to the larvae"],
  [Task.Tend]: ["Going to tend the brood", "Tending the brood"],
  [Task.StaffStore]: ["Going to her store", "Taking in and serving food"],
  [Task.FeedQueen]: ["Carrying LOAD to the queen"],
  [Task.Fetch]: ["Going to fetch food", "Gathering food"],
  [Task.Patrol]: ["Going on guard", "Keeping guard"],
  [Task.Lay]: ["Returning to her chamber", "Laying eggs"],
  [Task.Fly]: ["Leaving the nest for her flight", "Flying to found a colony"],
  [Task.Hold]: ["Going where she was sent", "Holding her place"],
  [Task.Forage]: ["Going to the forage flag", "Searching round the forage flag"],
  [Task.Guard]: ["Going to the guard flag", "Guarding the flag"],
  [Task.Attack]: ["Marching to the attack flag", "Looking for foes at the flag"],
  [Task.Answer]: ["Answering an alarm"],
  [Task.Shelter]: ["Retreating into the nest", "Sheltering"],
  [Task.Fight]: ["Going to attack FOE", "Fighting FOE"],
  [Task.Haul]: ["Helping to carry a beetle home"],
  [Task.Possessed]: ["Going where she is steered", "Being steered"],
  [Task.Follow]: ["Following her leader"],
  [Task.CutOff]: ["Looking for a way through"],
  [Task.Detour]: ["Going round by another entrance"],
  [Task.Muster]: ["Going to muster for a raid", "Mustering for a raid"],
  [Task.March]: ["Marching on a rival's nest"],
  [Task.Storm]: ["Storming the rival queen's chamber"],
  [Task.Loot]: ["Looting a rival's store"],
  [Task.Gnaw]: ["Forcing a way through a rival's nest"],
};

const WAITING: Readonly<Record<Wait, string | undefined>> = {
  [Wait.None]: undefined,
  [Wait.NothingToDig]: "There is no marked digging that she can get to",
  [Wait.StoresFull]: "The stores have no room for her load",
  [Wait.NoPost]: "Every store has all the workers that it was given",
  [Wait.StoreBusy]: "No food manager is free to help her",
  [Wait.NoBrood]: "There is no brood to tend",
  [Wait.NoNursery]: "The nest has no nursery",
  [Wait.NoStore]: "The nest has no store",
  [Wait.NotLaying]: undefined,
  [Wait.Sealed]: "A fresh plug is in her way",
  [Wait.NoWay]: "There is no open way to where she is going",
  [Wait.Ordered]: "She was told to stay here for a minute",
  [Wait.Possessed]: undefined,
  [Wait.Sheltering]: "There is fighting at the entrance",
  [Wait.Column]: "She is waiting for the rest of the column",
  [Wait.Gnawing]: "She is gnawing through a plug",
};

const NOT_LAYING: Readonly<Record<LayingBar, string>> = {
  rules: "Queens do not lay on this map",
  hungry: "She is too hungry to lay",
  crowded: "The nest is too crowded for more eggs",
  food: "The stores are too low for more eggs",
  nursery: "Her eggs are not being carried to a nursery",
  limit: "The world holds as many ants as it can",
};

const LOADS: Readonly<Partial<Record<Burden, string>>> = {
  [Burden.Grubs]: "morsels of meat",
  [Burden.Honeydew]: "drops of honeydew",
  [Burden.Fruit]: "bites of fruit",
};

export function antReport(world: World, audience: Audience, id: number): AntReport | null {
  const { ants, rules } = world;
  let ant = 0 as Ant;
  while (ant < ants.count && ants.id[ant] !== id) ant++;
  if (ant === ants.count || !isInsider(world, audience, colonyOf(world, ant))) return null;
  return {
    id,
    name: antName(ants.id[ant]),
    colony: colonyOf(world, ant).number,
    job: JOB_NAMES[ants.job[ant]],
    assigned: ants.assigned[ant] === 1,
    ordered: ants.order[ant] !== Order.None,
    generation: ants.generation[ant],
    size: sizePercent(world, ant),
    fed: Math.round((Math.max(0, ants.belly[ant]) * 100) / rules.fullSeconds),
    health: Math.ceil(ants.health[ant] / HEALTH_SCALE),
    fullHealth: fullHealth(world, ant) / HEALTH_SCALE,
    ageSeconds: ants.age[ant],
    load: ants.load[ant],
    place: placeOf(world, ants.space[ant], ants.cell[ant]),
    doing: doingOf(world, ant),
    waiting: waitingOf(world, ant),
  };
}

function doingOf(world: World, ant: Ant): string {
  const { ants } = world;
  const load = `${ants.load[ant]} ${LOADS[ants.loadKind[ant]] ?? "seeds"}`;
  if (ants.task[ant] === Task.ComeHome && ants.load[ant] > 0)
    return `Carrying ${load} home${ants.trail[ant] > 0 ? ", laying a trail" : ""}`;
  if (ants.task[ant] === Task.ComeHome && isHungry(world, ant)) return "Heading home to eat";
  if (ants.task[ant] === Task.Search && ants.way[ant] === Way.Stand && ants.space[ant] === SURFACE)
    return "Gathering food";
  if (ants.wait[ant] === Wait.NotLaying) return "Resting";
  const [going, there = going] = DOING[ants.task[ant]];
  return (ants.way[ant] === Way.Travel ? going : there)
    .replace("LOAD", load)
    .replace("FOE", foeOf(world, ant));
}

/** A creature that has passed out of sight reads the same as one that is gone. */
function foeOf(world: World, ant: Ant): string {
  const mark = world.ants.mark[ant];
  const creature = world.creatures.get(-mark);
  if (creature && canTrack(world, ant, creature)) return `a ${creature.kind}`;
  return mark < 0 ? "a foe" : "a rival";
}

function waitingOf(world: World, ant: Ant): string | undefined {
  const { ants, timelines } = world;
  const timeline = ants.way[ant] >= Way.Steer ? "movement" : "action";
  if (isCrawling(timelines[timeline])) return `The ${timeline} timeline is frozen, or nearly`;
  const { layingBar } = colonyOf(world, ant);
  return ants.wait[ant] === Wait.NotLaying && layingBar ? NOT_LAYING[layingBar] : WAITING[ants.wait[ant]];
}
