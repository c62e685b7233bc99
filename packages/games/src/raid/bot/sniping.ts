import { type Cell, cellAt, cellsAround, pointOf, sidesOf, squaredDistance } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";
import {
  areaAhead,
  areaOf,
  type Command,
  isDefence,
  isInRange,
  overlap,
  type Place,
  type RaidView,
  rangeOf,
  SPREADS,
  type Structure,
} from "@formicary/protocol/raid";

/** Near enough that the shortest way there is the safe one, and further than she walks between thoughts. */
const WAYPOINT_CELLS = 4;

/** The acid queen outranges every defence, so she goes from one safe line on a building to the next. */
export function snipe(view: RaidView, queen: Place): Command[] {
  const { facts, grids } = view;
  const standing = Object.values(facts.structures).filter(({ health }) => health > 0);
  const buildings = standing.filter(({ kind }) => kind !== "wall");
  const defences = buildings.filter(({ kind }) => isDefence(kind));
  const targets = defences.length > 0 ? defences : buildings;
  const cameFrom = safeWays(view, standing, queen);

  for (const cell of cameFrom.keys()) {
    const stance = pointOf(grids.ground, cell);
    const lines = [0, 2, 4, 6].map((direction) => areaAhead(stance, direction, facts.rules.queen));
    const target = targets.find((each) => lines.some((line) => overlap(line, areaOf(each))));
    if (!target) continue;
    const way: Cell[] = [];
    for (let at = cell; cameFrom.get(at) !== at; at = cameFrom.get(at) ?? at) way.unshift(at);
    const { x, y } = way.length > 0 ? pointOf(grids.ground, way.at(WAYPOINT_CELLS - 1) ?? cell) : target;
    return [{ type: "lead", x, y }];
  }
  // Walls keep her from every safe line, and being led at a building has her break them.
  const [{ x, y }] = targets.toSorted(
    (one, other) => squaredDistance(queen, one) - squaredDistance(queen, other),
  );
  return [{ type: "lead", x, y }];
}

/** Every cell that she can reach unhurt, nearest first, with the cell before it. */
function safeWays(
  { facts, grids: { ground } }: RaidView,
  standing: Structure[],
  from: Place,
): Map<Cell, Cell> {
  const barred = ground.cells.map((cell) => Number(!isOpen(cell)));
  for (const structure of standing) {
    const { kind, level, x, y } = structure;
    const range = isDefence(kind) ? rangeOf(facts.rules, kind, level) : 0;
    const middle = cellAt(ground, x, y);
    for (const cell of cellsAround(ground, middle, SPREADS[kind])) barred[cell] = 1;
    for (const cell of cellsAround(ground, middle, Math.floor(range)))
      if (isInRange(structure, pointOf(ground, cell), range)) barred[cell] = 1;
  }
  const start = cellAt(ground, from.x, from.y);
  const cameFrom = new Map([[start, start]]);
  for (const cell of cameFrom.keys()) {
    for (const side of sidesOf(ground, cell))
      if (!barred[side] && !cameFrom.has(side)) cameFrom.set(side, cell);
  }
  return cameFrom;
}
