import { below, type Cell, cellAt, flood, type Point, pointOf, squaredDistance } from "@formicary/engine";
import { isOpen, Sight, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { fly, shareLeft } from "./banners.ts";
import type { Council, Order } from "./council.ts";
import { sightAt } from "./intelligence.ts";

const CANDIDATES = 30;
const SHARE = 30;
const RADIUS = 12;
const TICKS_AT_EACH_PLACE = 25 * TICKS_PER_SECOND;

/** Sends a party from one dark place to the next, to find a queen whose colony nobody has seen. */
export function searchOrders(council: Council): Order[] {
  const { memory, seat } = council;
  let place: Point | undefined = memory.banners.get("search")?.settings;
  if (!place || seat.tick >= memory.nextSearchMove) {
    place = darkPlace(council);
    memory.nextSearchMove = seat.tick + TICKS_AT_EACH_PLACE;
  }
  const share = Math.min(SHARE, shareLeft(council, "warrior", "search", "raid", "garrison"));
  return fly(council, "search", place && { kind: "attack", x: place.x, y: place.y, radius: RADIUS, share });
}

/** Land never seen comes before land that is only out of sight. Over a ruin, the flag would be a raid. */
function darkPlace(council: Council): Point | undefined {
  const { colony, overview, seat, random } = council;
  const { ground } = seat.view("surface").grids;
  const land = flood(ground, [cellAt(ground, colony.x, colony.y)], (cell: Cell) =>
    isOpen(ground.cells[cell]),
  );
  const doors = Object.values(overview.colonies).flatMap(({ entrances }) => entrances);
  return Array.from({ length: CANDIDATES }, () => pointOf(ground, land[below(random, land.length)]))
    .filter((place) => doors.every((door) => squaredDistance(door, place) > RADIUS * RADIUS))
    .filter((place) => sightAt(council, place) !== Sight.InSight)
    .sort((first, second) => sightAt(council, first) - sightAt(council, second))[0];
}
