import { spareNaming } from "@formicary/mapkit";
import type { ColonyMap, MapColony } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import { type Flip, flipped, flippedColony, type Mirror } from "./mirror.ts";
import { isInside, type Size, type Space } from "./space.ts";
import { withTeams } from "./teams.ts";

type Nest = MapColony["nest"];

/** All that stands on a cell. */
export interface Things {
  colony: MapColony;
  pile: ColonyMap["surface"]["food"][number];
  creature: ColonyMap["creatures"][number];
  find: Nest["buried"][number];
  store: Nest["stores"][number];
}
export type Sort = keyof Things;
export type Thing = Things[Sort];

/** One of a map's lists of things. */
interface Listed<Of extends Sort = Sort> {
  space: Space;
  sort: Of;
}

export interface Ref<Of extends Sort = Sort> extends Listed<Of> {
  place: number;
}

export const colonyRef = (place: number): Ref<"colony"> => ({ space: "surface", sort: "colony", place });

export function sortsIn(space: Space): Sort[] {
  return space === "surface" ? ["creature", "pile", "colony"] : ["find", "store"];
}

export function listOf<Of extends Sort>(map: ColonyMap, { space, sort }: Listed<Of>): Things[Of][] {
  const nest = space === "surface" ? undefined : map.colonies[space]?.nest;
  const lists: { [Each in Sort]: Things[Each][] } = {
    colony: map.colonies,
    pile: map.surface.food,
    creature: map.creatures,
    find: nest?.buried ?? [],
    store: nest?.stores ?? [],
  };
  return lists[sort];
}

/** As problems name it. */
export function pathOf({ space, sort, place }: Ref): string {
  const nest = `colonies[${space}].nest`;
  const lists = { colony: "colonies", pile: "surface.food", creature: "creatures" };
  return `${{ ...lists, find: `${nest}.buried`, store: `${nest}.stores` }[sort]}[${place}]`;
}

export function withList(map: ColonyMap, { space, sort }: Listed, list: Thing[], mirror: Mirror): ColonyMap {
  if (space !== "surface")
    return withNest(map, space, { [sort === "find" ? "buried" : "stores"]: list }, mirror);
  if (sort === "pile") return { ...map, surface: { ...map.surface, food: list as Things["pile"][] } };
  if (sort === "creature") return { ...map, creatures: list as Things["creature"][] };
  return withTeams({ ...map, colonies: list as MapColony[] }, map.teams);
}

/** A nest is not mirrored in itself. It is given to the colony's twins. */
export function withNest(map: ColonyMap, colony: number, change: Partial<Nest>, mirror: Mirror): ColonyMap {
  const { width, height, rows, buried, stores } = { ...map.colonies[colony].nest, ...change };
  const nest = { width, height, ...(rows && { rows }), buried, stores };
  return changed(map, colonyRef(colony), { nest }, mirror);
}

function imageOf(thing: Thing, flip: Flip, surface: Size): Thing {
  if ("nest" in thing) return flippedColony(thing, flip, surface);
  return { ...thing, ...flipped(thing, flip, surface) };
}

export const isAt = (one: Spot, other: Spot): boolean => one.x === other.x && one.y === other.y;

/** One on the mirror's own line is its own image, and one off the map has none. */
export function imagesOf(thing: Thing, { flips }: Mirror, surface: Size): Thing[] {
  if (!isInside(surface, thing)) return [];
  const all = [thing, ...flips.map((flip) => imageOf(thing, flip, surface))];
  return all.filter((each, place) => place > 0 && all.findIndex((other) => isAt(other, each)) === place);
}

/** The things of its sort that stand where the mirror shows it, by their places. */
export function twinsOf(map: ColonyMap, ref: Ref, { flips }: Mirror): Map<number, Flip> {
  const list = listOf(map, ref);
  const twins = new Map<number, Flip>();
  for (const flip of ref.space === "surface" ? flips : []) {
    const image = imageOf(list[ref.place], flip, map.surface);
    const place = isAt(image, list[ref.place]) ? -1 : list.findIndex((other) => isAt(other, image));
    if (place >= 0 && !twins.has(place)) twins.set(place, flip);
  }
  return twins;
}

/** The thing goes to the end of its list, with its images after it. Colonies are given names of their own. */
export function added(map: ColonyMap, listed: Listed, thing: Thing, mirror: Mirror): ColonyMap {
  const list: Thing[] = [...listOf(map, listed)];
  const isFree = (image: Thing): boolean => !list.some((other) => isAt(other, image));
  const images = listed.space === "surface" ? imagesOf(thing, mirror, map.surface).filter(isFree) : [];
  for (const each of [thing, ...images]) {
    list.push("nest" in each ? { ...each, ...spareNaming(list as MapColony[]) } : each);
  }
  return withList(map, listed, list, mirror);
}

/** Its twins become its images again, but colonies keep their names and players. */
export function changed<Of extends Sort>(
  map: ColonyMap,
  ref: Ref<Of>,
  change: Partial<Things[Of]>,
  mirror: Mirror,
): ColonyMap {
  const list: Thing[] = [...listOf(map, ref)];
  const thing = { ...list[ref.place], ...change };
  list[ref.place] = thing;
  for (const [place, flip] of isInside(map.surface, thing) ? twinsOf(map, ref, mirror) : []) {
    const twin = list[place];
    const naming = "nest" in twin && { name: twin.name, player: twin.player };
    list[place] = { ...imageOf(thing, flip, map.surface), ...naming };
  }
  return withList(map, ref, list, mirror);
}

export function removed(map: ColonyMap, ref: Ref, mirror: Mirror): ColonyMap {
  const twins = twinsOf(map, ref, mirror);
  const left = listOf(map, ref).filter((_, place) => place !== ref.place && !twins.has(place));
  return withList(map, ref, left, mirror);
}
