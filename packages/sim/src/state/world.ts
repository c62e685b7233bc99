import type { Random } from "@formicary/engine";
import type { CauseOfDeath, Rules } from "@formicary/protocol/colony";
import type { Timelines } from "../timelines.ts";
import { type Ant, type Ants, NO_ANT } from "./ants.ts";
import type { Brood } from "./brood.ts";
import { type Colony, flagWithId } from "./colonies.ts";
import type { Creature } from "./creatures.ts";
import type { Flag } from "./flags.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Player } from "./players.ts";
import type { Surface } from "./surface.ts";
import { type Space, SURFACE } from "./terrain.ts";

export interface World {
  tick: number;
  readonly seed: number;
  readonly rules: Rules;
  readonly timelines: Timelines;
  readonly random: Random;
  /** The 128 bits that hidden things are drawn from. */
  readonly secret: Uint32Array;

  readonly surface: Surface;
  readonly players: Player[];
  readonly colonies: Colony[];
  readonly ants: Ants;
  readonly brood: Brood;
  /** By id, which ascends. */
  readonly creatures: Map<number, Creature>;
  creaturesEver: number;
  /** By team. Empty until there is fog. */
  readonly knowledge: Map<number, Knowledge>;
  /** `changesAt` is the second, on the daylight timeline, when rain starts or stops. */
  readonly sky: { night: boolean; raining: boolean; changesAt: number };
  /** The last serial given to an ant, a young, a pile or an event. */
  serial: number;

  /** `initial + added = consumed + remaining`, with what remains counted from the world itself. */
  readonly ledger: { initial: number; added: number; consumed: number };
  /** Food grown towards the next pile, and what that pile will be. */
  readonly regrowth: { grown: number; next: number; fruit: boolean };

  /** Those who died during this tick, or were left with no colony. Empty between ticks. */
  readonly dying: Map<Ant, CauseOfDeath | "scattered">;
}

/** The colony whose nest a space is. It must not be the surface. */
export function ownerOf(world: World, space: number): Colony {
  return world.colonies[space - 1];
}

export function spaceOf(world: World, space: number): Space {
  return space === SURFACE ? world.surface : ownerOf(world, space).nest;
}

export function colonyOf(world: World, ant: Ant): Colony {
  return world.colonies[world.ants.colony[ant]];
}

export function flagOf(world: World, ant: Ant): Flag | undefined {
  return flagWithId(colonyOf(world, ant), world.ants.flag[ant]);
}

export function colonyNumbered(world: World, number: number): Colony | undefined {
  return world.colonies.find((colony) => colony.number === number);
}

export function livingColonies(world: World, player: number): Colony[] {
  return world.colonies.filter((colony) => colony.player === player && colony.queen !== NO_ANT);
}

export function hasRivals({ players }: World): boolean {
  return players.some(({ team }) => team !== players[0].team);
}
