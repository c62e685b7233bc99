import { cellAt, copyState, secretRandom, seededRandom } from "@formicary/engine";
import { type ColonyMap, Ground, groundOfRows, Job, SURFACE_SYMBOLS } from "@formicary/protocol/colony";
import { addCreature } from "../creatures/arrivals.ts";
import { remainingFood } from "../ledger.ts";
import { addAnt } from "../life/births.ts";
import { dropFood } from "../life/piles.ts";
import { createAnts } from "../state/ants.ts";
import { createBrood } from "../state/brood.ts";
import { createPlayer, type Player } from "../state/players.ts";
import { createSurface } from "../state/surface.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { lookAround } from "../systems/fog.ts";
import { createTimelines } from "../timelines.ts";
import { addColony } from "./colony.ts";

/** With a secret, the seed sets only the earth that every nest is dug in. */
export function createWorld(map: ColonyMap, seed: number, secret?: string): World {
  const { rows, width, height } = map.surface;
  const ground = rows
    ? groundOfRows(rows, SURFACE_SYMBOLS)
    : new Uint8Array(width * height).fill(Ground.Earth);
  const world: World = {
    tick: 0,
    seed,
    rules: copyState(map.rules),
    timelines: createTimelines(map.timelines),
    random: seededRandom(seed),
    secret: seededRandom(seed, 1),
    surface: createSurface(map.surface, ground),
    players: playersOn(map),
    colonies: [],
    ants: createAnts(),
    brood: createBrood(),
    creatures: new Map(),
    creaturesEver: 0,
    knowledge: new Map(),
    sky: { night: false, raining: false, changesAt: map.rules.drySeconds },
    serial: 0,
    ledger: { initial: 0, added: 0, consumed: 0 },
    regrowth: { grown: 0, next: map.rules.smallestPile, fruit: false },

    dying: new Map(),
  };
  if (secret !== undefined) conceal(world, secret);
  for (const { x, y, kind, amount } of map.surface.food) {
    dropFood(world, SURFACE, cellAt(world.surface, x, y), kind, amount);
  }
  for (const plan of map.colonies) {
    const player = world.players.findIndex(({ name }) => name === plan.player);
    const colony = addColony(world, player, plan);
    colony.queen = addAnt(world, colony, Job.Queen, colony.nest.throne, map.rules.fullSeconds);
  }
  for (const { kind, x, y } of map.creatures) addCreature(world, kind, cellAt(world.surface, x, y));
  world.ledger.initial = remainingFood(world) - world.ledger.added;
  lookAround(world);
  return world;
}

/** From now on, every draw and every find follows from the secret (32 hex digits) and not from the seed. */
export function conceal(world: World, secret: string): void {
  world.random.set(secretRandom(secret));
  world.secret.set(secretRandom(secret, 1));
}

/** A team goes by the number of its first player. */
export function playersOn({ colonies, teams, rules }: ColonyMap): Player[] {
  const names = [...new Set(colonies.map(({ player }) => player))];
  return names.map((name) => {
    const mates = teams.find((team) => team.includes(name)) ?? [name];
    const team = names.findIndex((other) => mates.includes(other));
    return createPlayer(rules, 0, name, team);
  });
}
