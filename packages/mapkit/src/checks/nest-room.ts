import type { Size } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import { Ground, isOpen, MAP_DEFAULTS, type Rules, STARTER_NEST } from "@formicary/protocol/colony";
import { cellsOf, type Terrain } from "./terrain.ts";

/** Amounts of the three things that take up a nest. */
export interface Contents {
  ants: number;
  food: number;
  brood: number;
}

export function roomInDrawnNest(nest: Terrain, rules: Rules): Contents {
  return {
    ants: nest.ground.filter(isOpen).length * rules.antsPerCell,
    food: cellsOf(nest, Ground.Store).length * rules.foodPerCell,
    brood: cellsOf(nest, Ground.Nursery).length * rules.broodPerCell,
  };
}

/** Food has first call on the cells, as it alone cannot be crowded in. */
export function roomInStarterNest({ width, height }: Size, wanted: Contents, rules: Rules): Contents {
  const cells = Math.floor((width * height) / STARTER_NEST.cellsPerDugCell);
  const needed = cellsFor(wanted, rules);
  return {
    food: cells * rules.foodPerCell,
    brood: Math.max(0, cells - needed.food) * rules.broodPerCell,
    ants: Math.max(0, cells - needed.food - needed.brood) * rules.antsPerCell,
  };
}

/** The sides that the map leaves out start at their defaults, and grow until the contents fit. */
export function starterNestSize(stated: Partial<Size>, wanted: Contents, rules: Rules): Size {
  const { ants, food, brood } = cellsFor(wanted, rules);
  const area = (ants + food + brood) * STARTER_NEST.cellsPerDugCell;
  const { nestWidth, nestHeight } = MAP_DEFAULTS;
  const side = (standard: number, needed: number): number =>
    Math.min(LIMITS.nestSide, Math.max(standard, Math.ceil(needed)));

  const inProportion = Math.sqrt((area * nestWidth) / nestHeight);
  const width = stated.width ?? side(nestWidth, stated.height ? area / stated.height : inProportion);
  return { width, height: stated.height ?? side(nestHeight, area / width) };
}

function cellsFor({ ants, food, brood }: Contents, rules: Rules): Contents {
  return {
    ants: Math.ceil(ants / rules.antsPerCell),
    food: Math.ceil(food / rules.foodPerCell),
    brood: Math.ceil(brood / rules.broodPerCell),
  };
}
