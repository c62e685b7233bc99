import { type Cell, cellsAround, squaredSpan } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, FLAG_LIMITS, isOpen } from "@formicary/protocol/colony";
import { finish, setFlag } from "../life/errands.ts";
import { leaveParty, raidUnder } from "../life/raids.ts";
import { canReach } from "../space/routes.ts";
import type { Ant } from "../state/ants.ts";
import { type Colony, flagWithId } from "../state/colonies.ts";
import { type Flag, jobFor, shareOutAnts } from "../state/flags.ts";
import { homeGoal } from "../state/goals.ts";
import { Task } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";
import { cellIn, isRefusal, ownColony } from "./targets.ts";

/** A flag planted on a wall or a stone slips to open ground this near. */
const SLIP = 2;
const CAN_BE_LEFT: ReadonlySet<Task> = new Set([
  Task.Search,
  Task.Forage,
  Task.Rest,
  Task.Patrol,
  Task.Guard,
  Task.Attack,
  Task.Muster,
]);

export function flag(world: World, player: number, command: CommandOf<"flag">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const old = command.flag === undefined ? undefined : ownFlag(colony, command.flag);
  if (isRefusal(old)) return old;
  if (!old && colony.flags.length >= FLAG_LIMITS.perColony) {
    return refuse("too-many-flags", `A colony can have ${FLAG_LIMITS.perColony} flags. Take one down first.`);
  }
  if (command.nest !== undefined && (command.kind !== "guard" || command.nest !== colony.number)) {
    return refuse("not-their-nest", "Only a guard flag can go in a nest, and only in the colony's own.");
  }
  const space = command.nest === undefined ? SURFACE : nestSpace(colony.id);
  const asked = cellIn(spaceOf(world, space), command);
  if (isRefusal(asked)) return asked;
  const cell = footing(world, colony, space, asked);
  if (isRefusal(cell)) return cell;

  const {
    kind,
    radius = old?.radius ?? FLAG_LIMITS.radius,
    share = old?.share ?? FLAG_LIMITS.share,
    aim = old?.aim ?? "queen",
  } = command;
  const settings = { kind, space, cell, radius, share, aim };
  const planted: Flag = old ?? { id: ++world.players[player].flagsEver, ...settings, wanted: 0, assigned: 0 };
  if (old) Object.assign(old, settings);
  else colony.flags.push(planted);
  const raid = raidUnder(world, colony, planted);
  // A wave that is out carries on, as long as the flag is still over its door.
  if (raid && planted.raid?.door === raid.door && planted.raid.phase !== "mustering") {
    shareOutAnts(colony.flags, colony.inJob);
  } else {
    planted.raid = raid;
    rally(world, colony, planted);
  }
  return undefined;
}

export function unflag(world: World, player: number, command: CommandOf<"unflag">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const gone = ownFlag(colony, command.flag);
  if (isRefusal(gone)) return gone;
  release(world, colony, gone);
  colony.flags.splice(colony.flags.indexOf(gone), 1);
  shareOutAnts(colony.flags, colony.inJob);
  return undefined;
}

function ownFlag(colony: Colony, id: number): Flag | Refusal {
  return flagWithId(colony, id) ?? refuse("no-such-flag", `${colony.name} has no flag ${id}.`);
}

function footing(world: World, colony: Colony, space: number, asked: Cell): Cell | Refusal {
  const where = spaceOf(world, space);
  const offBy = (cell: Cell): number => squaredSpan(where, cell, asked);
  const open = cellsAround(where, asked, SLIP)
    .filter((cell) => isOpen(where.ground[cell]))
    .sort((first, second) => offBy(first) - offBy(second));
  if (open.length === 0) return refuse("blocked", "Ants cannot walk there.");
  return (
    open.find((cell) => space !== SURFACE || canReach(world, SURFACE, cell, homeGoal(colony.id))) ??
    refuse("no-way", "There is no way to walk there.")
  );
}

function release(world: World, colony: Colony, left: Flag): void {
  const { ants } = world;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.colony[ant] !== colony.id || ants.flag[ant] !== left.id) continue;
    leaveParty(world, ant);
    setFlag(world, ant, undefined);
    if (CAN_BE_LEFT.has(ants.task[ant])) finish(world, ant);
  }
}

/** Enough of those who are free think again at once, so that the flag is seen to be obeyed. */
function rally(world: World, colony: Colony, planted: Flag): void {
  const { ants } = world;
  release(world, colony, planted);
  shareOutAnts(colony.flags, colony.inJob);
  for (let ant = 0 as Ant; ant < ants.count && planted.assigned < planted.wanted; ant++) {
    const isFree = ants.flag[ant] === 0 && (ants.task[ant] === Task.None || CAN_BE_LEFT.has(ants.task[ant]));
    if (!isFree || ants.colony[ant] !== colony.id || ants.job[ant] !== jobFor(planted.kind)) continue;
    setFlag(world, ant, planted);
    finish(world, ant);
  }
}
