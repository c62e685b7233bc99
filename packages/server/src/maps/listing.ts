import { goalOf, type MapCheck, measureMap } from "@formicary/mapkit";
import type { GameMap, MapListing } from "@formicary/protocol";

export function listingOf(
  name: string,
  { map, errors }: Pick<MapCheck<GameMap>, "map" | "errors">,
): MapListing {
  return {
    name,
    title: map?.name ?? name,
    description: map?.description ?? "",
    game: map?.game ?? "",
    goal: map ? goalOf(map) : "",
    players: map ? measureMap(map).players : 0,
    rankable: false,
    errors,
  };
}
