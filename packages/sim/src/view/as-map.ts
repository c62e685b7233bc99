import { type Cell, pointOf, xOf } from "@formicary/engine";
import {
  type ColonyMap,
  forEachName,
  Ground,
  isDiggable,
  JOBS,
  type MapColony,
  NEST_SYMBOLS,
  SURFACE_SYMBOLS,
  TIMELINES,
} from "@formicary/protocol/colony";
import { NO_ANT } from "../state/ants.ts";
import { broodCount, type Colony } from "../state/colonies.ts";
import { isDead } from "../state/creatures.ts";
import { type Space, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { rateOf } from "../timelines.ts";

/** All of the world that a map can say. Ants start again at home, and what they carry is left out. */
export function asMap(
  world: World,
): Pick<ColonyMap, "seed" | "surface" | "colonies" | "teams" | "creatures" | "timelines" | "rules"> {
  const { seed, surface, players, timelines, rules } = world;
  const living = world.colonies.filter(({ queen }) => queen !== NO_ANT);
  const doors = new Set(living.flatMap(({ entrances }) => entrances.map((entrance) => entrance.surface)));
  const food = [...surface.piles.values()].flatMap(({ cell, kind, amount }) =>
    doors.has(cell) || kind === "aphids" ? [] : { ...pointOf(surface, cell), amount, kind },
  );
  const playing = [...new Set(living.map(({ player }) => players[player]))];
  const teams = [...new Set(playing.map(({ team }) => team))]
    .map((team) => playing.filter((player) => player.team === team).map(({ name }) => name))
    .filter(({ length }) => length > 1);
  const creatures = [...world.creatures.values()]
    .filter((creature) => creature.space === SURFACE && !creature.nocturnal && !isDead(creature))
    .map(({ kind, cell }) => ({ kind, ...pointOf(surface, cell) }));
  return {
    seed,
    surface: { width: surface.width, height: surface.height, rows: rowsOf(surface, SURFACE_SYMBOLS), food },
    colonies: living.map((colony) => colonyAsMapped(world, colony)),
    teams,
    creatures,
    timelines: forEachName(TIMELINES, (name) => rateOf(timelines[name])),
    rules: { ...rules },
  };
}

function colonyAsMapped({ surface, players }: World, colony: Colony): MapColony {
  const { name, nest, entrances, generation, inJob } = colony;
  const [first] = entrances.toSorted((one, other) => one.nest - other.nest);
  const opensInLine = (cell: Cell): boolean =>
    entrances.some(
      (door) =>
        door.nest === cell && door.surface === first.surface + xOf(nest, cell) - xOf(nest, first.nest),
    );
  // A map has no plugs, and every entrance in it opens on the surface.
  const ground = nest.ground.map((made, cell) =>
    made === Ground.Plug || (made === Ground.Entrance && !opensInLine(cell as Cell)) ? Ground.Tunnel : made,
  );
  return {
    name,
    player: players[colony.player].name,
    ...pointOf(surface, first.surface),
    ants: forEachName(JOBS, (job) => inJob[JOBS.indexOf(job)]),
    food: 0,
    brood: broodCount(colony),
    generation,
    nest: {
      width: nest.width,
      height: nest.height,
      rows: rowsOf({ ...nest, ground }, NEST_SYMBOLS),
      buried: [...nest.buried].flatMap(([cell, { kind, amount }]) =>
        isDiggable(ground[cell]) && kind !== "fruit" && kind !== "meat"
          ? { ...pointOf(nest, cell), kind, amount }
          : [],
      ),
      stores: nest.stores.map(({ cells: [cell], food, staffing }) => ({
        ...pointOf(nest, cell),
        food,
        ...(staffing !== undefined && { workers: staffing }),
      })),
    },
  };
}

function rowsOf({ width, height, ground }: Space, symbols: ReadonlyMap<string, Ground>): string[] {
  const symbolOf = new Map([...symbols].map(([symbol, made]) => [made, symbol]));
  return Array.from({ length: height }, (_, y) =>
    Array.from(ground.subarray(y * width, (y + 1) * width), (made) => symbolOf.get(made)).join(""),
  );
}
