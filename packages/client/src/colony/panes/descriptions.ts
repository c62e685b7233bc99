import {
  antsOf,
  creaturesOf,
  Ground,
  type Place,
  pilesOf,
  Sight as Seen,
  SIGHT_BLOCK,
} from "@formicary/protocol/colony";
import { counted, figure } from "../../page/numbers.ts";
import { JOB_STYLES } from "../jobs.ts";
import type { Sight } from "../state/sight.ts";
import { DOOR_REACH, doorNear } from "../war/rivals.ts";

// These peek, so that what a screen reader is told changes when it is asked for and not with every frame.

const MOST_NAMED = 3;
const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

export function describeSurface(sight: Sight): string {
  const [surface, colony] = [sight.surface.peek(), sight.colony.peek()];
  if (!surface) return "";
  const { daylight, raining } = sight.overview.peek().facts;
  const away = ({ x, y }: Place): number => Math.round(Math.hypot(x - colony.x, y - colony.y));
  const bearing = ({ x, y }: Place): number =>
    Math.round((4 * Math.atan2(y - colony.y, x - colony.x)) / Math.PI);
  const nearest = <Thing extends Place>(things: Thing[], name: (thing: Thing) => string): string =>
    things
      .sort((one, other) => away(one) - away(other))
      .slice(0, MOST_NAMED)
      .map((thing) => `${name(thing)}, ${counted(away(thing), "cell")} ${COMPASS.at(bearing(thing))}`)
      .join("; ") || "none";
  const food = nearest(pilesOf(surface.crowds.piles), ({ amount, kind }) => `${figure(amount)} ${kind}`);
  const creatures = nearest(
    creaturesOf(surface.crowds.creatures),
    ({ kind, dead }) => `a ${dead ? "dead " : ""}${kind}`,
  );
  return [
    `It is ${daylight.night ? "night" : "day"}${raining ? " and raining" : ""}`,
    `${counted(surface.crowds.ants.count, "ant")} outside`,
    `Food nearest the entrance of ${colony.name}: ${food}`,
    `Creatures: ${creatures}.`,
  ].join(". ");
}

export function describeNest(sight: Sight): string {
  const [nest, { name, queenAlive, figures }] = [sight.nest.peek(), sight.nestOwner.peek()];
  if (!nest) return "";
  if (!figures)
    return `The nest of ${name}, a rival, with ${counted(nest.crowds.ants.count, "ant")} in sight.`;
  const rooms = (kind: string): number =>
    Object.values(nest.facts.rooms).filter((room) => room.kind === kind).length;
  return [
    `The nest of ${name}, from the side, with ${counted(nest.crowds.ants.count, "ant")} in it`,
    `The queen is ${queenAlive ? "alive" : "dead"}`,
    `${counted(rooms("store"), "store")} and ${counted(rooms("nursery"), "nursery", "nurseries")}`,
    `${counted(figures.planned, "cell")} to be dug`,
    `${counted(nest.crowds.creatures.count, "intruder")}.`,
  ].join(". ");
}

/** What is in one cell. */
export function describePlace(sight: Sight, { nest, x, y }: Place): string {
  const view = nest === undefined ? sight.surface.peek() : sight.nest.peek();
  if (!view) return "";
  const { width, height, cells } = view.grids.ground;
  if (x < 0 || y < 0 || x >= width || y >= height) return "Beyond the ground";
  const square = nest === undefined ? SIGHT_BLOCK : 1;
  const { sight: fog } = view.grids;
  const known = fog.cells[Math.floor(y / square) * fog.width + Math.floor(x / square)] ?? Seen.InSight;
  if (known === Seen.Unknown && nest !== undefined) return `Unknown, ${x}, ${y}`;
  const here = (thing: Place): boolean => thing.x === x && thing.y === y;
  const things = [
    ...creaturesOf(view.crowds.creatures)
      .filter(here)
      .map(({ kind }) => kind),
    ...pilesOf(view.crowds.piles)
      .filter(here)
      .map(({ amount, kind }) => `${figure(amount)} ${kind}`),
    ...antsOf(view.crowds.ants)
      .filter(here)
      .map(({ job }) => JOB_STYLES[job].one),
  ];
  const door = nest === undefined ? doorNear(sight.colonies.peek(), { x, y }, DOOR_REACH) : undefined;
  return [
    ...(door ? [`the mound of ${door.colony.name}`] : []),
    ...things.slice(0, MOST_NAMED),
    Ground[cells[y * width + x]],
    ...(known === Seen.InSight ? [] : ["out of sight"]),
    `${x}, ${y}`,
  ].join(", ");
}
