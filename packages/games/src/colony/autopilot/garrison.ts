import { type Cell, cellAt, cellsAround, flood, type Point, pointOf } from "@formicary/engine";
import { Ground, isOpen, nestLayer, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { fly, shareLeft } from "./banners.ts";
import type { Council, Order } from "./council.ts";
import { warriorsInSight } from "./intelligence.ts";

/** Fewer than this are left to the patrol. */
const LEAST_RAID = 4;
const TICKS_TO_STAND_DOWN = 10 * TICKS_PER_SECOND;
/** The post is among this many cells nearest the entrance, and no nearer the top than `LEAST_DEPTH`. */
const NEAR_THE_DOOR = 40;
const LEAST_DEPTH = 2;

/** Notes a raid that is coming, and says how many warriors are in it. */
export function watchForRaids(council: Council): number {
  const { figures, memory, campaign, wits, seat } = council;
  if (wits.heeds === 0) return 0;
  const { all, near } = warriorsInSight(council, wits.heeds);
  // What it saw fades by about a third in a minute.
  campaign.rivalStrength = Math.max(
    all * 100,
    campaign.rivalStrength - Math.ceil(campaign.rivalStrength / 80),
  );
  if (near >= LEAST_RAID) {
    memory.siege ??= { killsBefore: figures.kills.ant, most: 0, seenAt: 0 };
    memory.siege.most = Math.max(memory.siege.most, near);
    memory.siege.seenAt = seat.tick;
  } else if (memory.siege && seat.tick - memory.siege.seenAt > TICKS_TO_STAND_DOWN) {
    const { killsBefore, most } = memory.siege;
    if (most >= 2 * LEAST_RAID && (figures.kills.ant - killsBefore) * 2 >= most)
      campaign.repelledAt = seat.tick;
    memory.siege = undefined;
  }
  return memory.siege?.most ?? 0;
}

/** Keeps up to `share` percent of the warriors in the shaft, where they take half the harm. */
export function holdShaft(council: Council, share: number): Order[] {
  const { colony, memory } = council;
  const free = Math.min(share, shareLeft(council, "warrior", "garrison"));
  const place = free > 0 ? (memory.banners.get("garrison")?.settings ?? narrowsOf(council)) : undefined;
  return fly(
    council,
    "garrison",
    place && { kind: "guard", nest: colony.id, x: place.x, y: place.y, radius: 2, share: free },
  );
}

/** The narrowest tunnel cell a little way below the entrance. */
function narrowsOf({ colony, seat }: Council): Point | undefined {
  const { ground } = seat.view(nestLayer(colony.id)).grids;
  const [{ nestX, nestY }] = colony.entrances;
  const isWalkable = (cell: Cell): boolean => isOpen(ground.cells[cell]);
  const breadth = (cell: Cell): number =>
    cellsAround(ground, cell, 2).filter(isWalkable).length + 2 * Math.abs(pointOf(ground, cell).x - nestX);
  const [narrowest] = flood(ground, [cellAt(ground, nestX, nestY)], isWalkable)
    .slice(0, NEAR_THE_DOOR)
    .filter((cell) => ground.cells[cell] === Ground.Tunnel && pointOf(ground, cell).y >= LEAST_DEPTH)
    .sort((first, second) => breadth(first) - breadth(second));
  return narrowest === undefined ? undefined : pointOf(ground, narrowest);
}
