import { type Cell, cellAt, contains, type Point } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import { Job } from "@formicary/protocol/colony";
import { areAtWar, areRivals } from "../life/foes.ts";
import { possessedBy } from "../life/possession.ts";
import { knowsOf } from "../space/sight.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import type { Possession } from "../state/players.ts";
import type { Space } from "../state/terrain.ts";
import { colonyNumbered, colonyOf, type World } from "../state/world.ts";

export function isRefusal(found: unknown): found is Refusal {
  return typeof found === "object" && found !== null && "code" in found;
}

/** A rival's colony is refused in the same words as one that does not exist, so that asking reveals nothing. */
export function ownColony(world: World, player: number, number: number): Colony | Refusal {
  const colony = colonyNumbered(world, number);
  if (colony?.player !== player) return refuse("not-your-colony", `You have no colony ${number}.`);
  return colony.queen === NO_ANT
    ? refuse("colony-ended", `${colony.name} has ended: its queen is dead.`)
    : colony;
}

/** The colony whose nest `own`'s ants are sent into: one of their player's, or a known rival's. */
export function hostOf(world: World, own: Colony, number: number): Colony | Refusal {
  const colony = colonyNumbered(world, number);
  if (!colony || !areRivals(world, own, colony) || !knowsOf(world, world.players[own.player].team, colony))
    return ownColony(world, own.player, number);
  return areAtWar(world, own, colony)
    ? colony
    : refuse("truce", "Ants stay out of a rival's nest during the truce.");
}

/** Ids of ants who have died since they were chosen are passed over, as long as one is left. */
export function ownAnts(world: World, player: number, ids: readonly number[]): Ant[] | Refusal {
  const { ants } = world;
  const wanted = new Set(ids);
  const found: Ant[] = [];
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (wanted.has(ants.id[ant]) && colonyOf(world, ant).player === player) found.push(ant);
  }
  if (found.length === 0) return refuse("not-your-ant", "None of those ants is alive and yours.");
  const subjects = found.filter((ant) => ants.job[ant] !== Job.Queen);
  return subjects.length > 0 ? subjects : refuse("queen", "A queen takes no orders.");
}

export function cellIn(space: Space, { x, y }: Point): Cell | Refusal {
  if (contains(space, x, y)) return cellAt(space, x, y);
  return refuse(
    "out-of-bounds",
    `${x}, ${y} is off the edge: x runs from 0 to ${space.width - 1} and y from 0 to ${space.height - 1}.`,
  );
}

export function ownPossessed(world: World, player: number): { ant: Ant; possession: Possession } | Refusal {
  const { possession } = world.players[player];
  const ant = possessedBy(world, world.players[player]);
  return possession && ant !== NO_ANT
    ? { ant, possession }
    : refuse("not-possessing", "Possess an ant first.");
}
