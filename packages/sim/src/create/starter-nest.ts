import {
  burrow,
  type Cell,
  cellAt,
  flood,
  lens,
  type Point,
  pointOf,
  type Size,
  scramble,
  squaredDistance,
} from "@formicary/engine";
import { Ground, isOpen } from "@formicary/protocol/colony";
import { layStrata } from "./strata.ts";

/** The cells that a starter nest must have. */
interface Needs {
  store: number;
  nursery: number;
  open: number;
}

type Dug = Ground.Store | Ground.Nursery | Ground.Tunnel | Ground.Royal;

const FIRST_STORE = { least: 12, most: 60 };
const FIRST_NURSERY = { least: 10, most: 30 };
const ROYAL_CHAMBER = { least: 16, most: 16 };
/** A large nest's chambers sit on a lattice with room for a chamber of this size at each point. */
const LATTICE = { across: 19, down: 8, cells: 66 };
/** Past about this many, chambers grow larger instead of more. Crowds would only fill small ones and move on. */
const MOST_CHAMBERS = 20;

function latticeFor({ store, nursery, open }: Needs): typeof LATTICE {
  const cells = Math.max(open, store + nursery) / MOST_CHAMBERS;
  let quarters = 4;
  while (LATTICE.cells * (quarters + 1) * (quarters + 1) <= cells * 16) quarters++;
  return {
    across: (LATTICE.across * quarters) >> 2,
    down: (LATTICE.down * quarters) >> 2,
    cells: (LATTICE.cells * quarters * quarters) >> 4,
  };
}

/** A shaft with a store near the top, a nursery and the queen off it further down, and more chambers as the needs require. */
export function digStarterNest(size: Size, needs: Needs, buried: readonly Cell[], seed: number): Uint8Array {
  const ground = layStrata(size, seed);
  const keptSolid = new Set(buried);
  const dug = { open: 0, [Ground.Store]: 0, [Ground.Nursery]: 0, [Ground.Tunnel]: 0, [Ground.Royal]: 0 };
  for (const cell of buried) if (ground[cell] === Ground.Rock) ground[cell] = Ground.Soil;

  const carve = (shape: readonly Point[], into: Dug): void => {
    for (const { x, y } of shape) {
      const cell = cellAt(size, x, y);
      if (x < 0 || x >= size.width || y < 1 || y >= size.height || ground[cell] > Ground.Tunnel) continue;
      if (ground[cell] === into || keptSolid.has(cell)) continue;
      dug.open += Number(!isOpen(ground[cell]));
      dug[into]++;
      ground[cell] = into;
    }
  };
  const chamber = (from: Point, centre: Point, cells: number, into: Dug): Point => {
    const shapeSeed = scramble(seed, cellAt(size, centre.x, centre.y));
    carve(burrow(from, centre, shapeSeed), Ground.Tunnel);
    carve(lens(centre, cells, shapeSeed), into);
    return centre;
  };

  const door = { x: size.width >> 1, y: 0 };
  const floor = { x: door.x, y: Math.min(13, size.height - 2) };
  const shaft = burrow(door, floor, seed);
  const branch = (
    depth: number,
    towards: number,
    first: typeof FIRST_STORE,
    needed: number,
    into: Dug,
  ): Point => {
    const joint = shaft.find(({ y }) => y === depth) ?? floor;
    const cells = Math.min(first.most, Math.max(first.least, needed));
    const x = Math.max(1, Math.min(size.width - 2, joint.x + towards * (5 + (cells >> 3))));
    return chamber(joint, { x, y: depth + 1 }, cells, into);
  };
  carve(shaft, Ground.Tunnel);
  ground[cellAt(size, door.x, 0)] = Ground.Entrance;

  const side = scramble(seed, 3) & 1 ? 1 : -1;
  branch(floor.y - 2, side, ROYAL_CHAMBER, 0, Ground.Royal);
  const joints = [
    floor,
    branch(3, side, FIRST_STORE, needs.store, Ground.Store),
    branch(floor.y >> 1, -side, FIRST_NURSERY, needs.nursery, Ground.Nursery),
  ];

  const lacking = (): Dug | undefined => {
    if (dug[Ground.Store] < needs.store) return Ground.Store;
    if (dug[Ground.Nursery] < needs.nursery) return Ground.Nursery;
    return dug.open < needs.open ? Ground.Tunnel : undefined;
  };
  const lattice = latticeFor(needs);
  for (const site of latticeSites(size, door, lattice, seed)) {
    const into = lacking();
    if (into === undefined) break;
    const nearest = joints.reduce((best, joint) =>
      squaredDistance(joint, site) < squaredDistance(best, site) ? joint : best,
    );
    joints.push(chamber(nearest, site, lattice.cells, into));
  }
  // A small nest has no room for a lattice, so its first rooms swell instead.
  for (const into of [Ground.Store, Ground.Nursery, Ground.Tunnel] as const) {
    if (lacking() !== into) continue;
    const starts = ([...ground.keys()] as Cell[]).filter((cell) =>
      into === Ground.Tunnel ? isOpen(ground[cell]) : ground[cell] === into,
    );
    const canSwellTo = (cell: Cell): boolean =>
      cell >= size.width && ground[cell] <= Ground.Tunnel && !keptSolid.has(cell);
    for (const cell of flood(size, starts, canSwellTo))
      if (lacking() === into) carve([pointOf(size, cell)], into);
  }
  return joinedUp(size, ground, cellAt(size, door.x, 0), shaft);
}

/** Nearest the door first, and clear of the first three chambers. */
function latticeSites({ width, height }: Size, door: Point, lattice: typeof LATTICE, seed: number): Point[] {
  const sites: Point[] = [];
  for (let row = 0, y = lattice.down >> 1; y < height - 2; row++, y += lattice.down) {
    for (
      let x = (door.x + (row & 1) * (lattice.across >> 1)) % lattice.across;
      x < width - 1;
      x += lattice.across
    ) {
      const jitter = scramble(seed, y * width + x);
      if (y - (lattice.down >> 1) > 13 || Math.abs(x - door.x) - (lattice.across >> 1) > 15)
        sites.push({ x: x + (jitter & 1), y: y + ((jitter >> 1) & 1) });
    }
  }
  return sites.sort((first, second) => squaredDistance(first, door) - squaredDistance(second, door));
}

/** Finds are left standing. If they wall the queen in, her shaft goes through them; ants dig to other rooms. */
function joinedUp(size: Size, ground: Uint8Array, door: Cell, shaft: readonly Point[]): Uint8Array {
  if (flood(size, [door], (cell) => isOpen(ground[cell])).some((cell) => ground[cell] === Ground.Royal))
    return ground;
  const cells = shaft.filter(({ y }) => y > 0).map(({ x, y }) => cellAt(size, x, y));
  for (const cell of cells) if (!isOpen(ground[cell])) ground[cell] = Ground.Tunnel;
  ground[cells[cells.length - 1]] = Ground.Royal;
  return ground;
}
