import { goalOf, type MapCheck } from "@formicary/mapkit";
import type { MapListing } from "@formicary/protocol";

export function listingOf(name: string, { map, errors }: Pick<MapCheck, "map" | "errors">): MapListing {
  return {
    name,
    title: map?.name ?? name,
    description: map?.description ?? "",
    game: map?.game ?? "",
    goal: map ? goalOf(map) : "",
    players: new Set(map?.colonies.map(({ player }) => player)).size,
    rankable: false,
    errors,
  };
}
