import { spareNaming } from "@formicary/mapkit";
import type { ColonyMap, MapColony } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import { flipped, type Mirror, UNFLIPPED } from "./mirror.ts";
import { withSurfaceRows } from "./space.ts";
import { imagesOf, isAt, listOf, type Thing, withList } from "./things.ts";

/** Replaces the rest of the surface, and all that is on it, with images of one of the mirror's `parts`. */
export function symmetric(map: ColonyMap, mirror: Mirror, part: number): ColonyMap {
  const { surface } = map;
  const flips = [UNFLIPPED, ...mirror.flips];
  const sourceOf = (cell: Spot): Spot => {
    let first = cell;
    for (const flip of mirror.flips) {
      const image = flipped(cell, flip, surface);
      if (image.y < first.y || (image.y === first.y && image.x < first.x)) first = image;
    }
    return flipped(first, flips[part], surface);
  };
  const isSource = (thing: Spot): boolean => isAt(sourceOf(thing), thing);

  const rows = surface.rows?.map((row, y, all) =>
    Array.from(row, (_, x) => {
      const source = sourceOf({ x, y });
      return all[source.y][source.x];
    }).join(""),
  );
  let result = rows ? withSurfaceRows(map, rows) : map;
  for (const sort of ["pile", "creature", "colony"] as const) {
    const listed = { space: "surface", sort } as const;
    const sources: Thing[] = listOf(map, listed).filter(isSource);
    const images = sources.flatMap((thing) => imagesOf(thing, mirror, surface));
    const list =
      sort === "colony" ? settled(map.colonies, isSource, images as MapColony[]) : [...sources, ...images];
    result = withList(result, listed, list, mirror);
  }
  return result;
}

/** Each image takes the number, name and player of the nearest colony that it replaces, so that teams last. */
function settled(
  colonies: MapColony[],
  stays: (colony: MapColony) => boolean,
  images: MapColony[],
): MapColony[] {
  const places = colonies.map((colony) => (stays(colony) ? colony : undefined));
  const gap = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.y - other.y);
  const pairs = images
    .flatMap((image) => colonies.map((old, place) => ({ image, old, place })))
    .sort((first, second) => gap(first.image, first.old) - gap(second.image, second.old));
  const homeless = new Set(images);
  for (const { image, old, place } of pairs) {
    if (!places[place] && homeless.delete(image))
      places[place] = { ...image, name: old.name, player: old.player };
  }
  const list = places.filter((colony) => colony !== undefined);
  for (const image of homeless) list.push({ ...image, ...spareNaming(list) });
  return list;
}
