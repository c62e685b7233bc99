import { type Cell, flood, pointOf } from "@formicary/engine";
import { LIMITS, type Refusal, refuse } from "@formicary/protocol";
import { Job, MAP_DEFAULTS, STARTING_ANTS } from "@formicary/protocol/colony";
import { remainingFood } from "../ledger.ts";
import { addAnt } from "../life/births.ts";
import { colonyName } from "../life/names.ts";
import { nextPublicNumber } from "../life/numbering.ts";
import { dropFood } from "../life/piles.ts";
import { Field } from "../space/distance-field.ts";
import { fairSite } from "../space/fair-site.ts";
import { STRAIGHT } from "../space/steps.ts";
import { record } from "../state/events.ts";
import { createPlayer } from "../state/players.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { lookAround } from "../systems/fog.ts";
import { addColony } from "./colony.ts";

/** Brings a player into a running world, on `team` or else their own, with the start that a map gives. */
export function addPlayer(world: World, name: string, team: number | undefined): Refusal | undefined {
  const { players, rules, ledger } = world;
  if (players.length >= LIMITS.players) {
    return refuse("no-room", `A match holds at most ${LIMITS.players} players.`);
  }
  const site = world.colonies.length < LIMITS.colonies ? fairSite(world) : undefined;
  if (site === undefined) return refuse("no-room", "There is no room on this map for another colony.");

  const player = players.length;
  players.push(createPlayer(rules, world.tick, name, team ?? player));
  const unaccounted = (): number => remainingFood(world) + ledger.consumed - ledger.initial - ledger.added;
  const colony = addColony(world, player, {
    ...pointOf(world.surface, site),
    name: colonyName(nextPublicNumber(world)),
    player: name,
    ants: STARTING_ANTS,
    food: MAP_DEFAULTS.food,
    brood: MAP_DEFAULTS.brood,
    generation: 1,
    nest: { width: MAP_DEFAULTS.nestWidth, height: MAP_DEFAULTS.nestHeight, buried: [], stores: [] },
  });
  colony.queen = addAnt(world, colony, Job.Queen, colony.nest.throne, rules.fullSeconds);
  dropFood(world, SURFACE, placeForFirstPile(world, site), "seeds", MAP_DEFAULTS.startingPile);
  ledger.added += unaccounted();
  record(world, colony, SURFACE, site, { kind: "founded" });
  lookAround(world);
  return undefined;
}

function placeForFirstPile({ surface }: World, site: Cell): Cell {
  const walks = new Field(surface.cache, [site]);
  const isNear = (cell: Cell): boolean => walks.at(cell) <= MAP_DEFAULTS.startingPileDistance * STRAIGHT;
  const near = flood(surface, [site], isNear);
  return near[near.length - 1];
}
