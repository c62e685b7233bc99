import type { Ground, MapSource } from "@formicary/protocol/colony";
import type { Land } from "./land.ts";

export type Pile = NonNullable<NonNullable<MapSource["surface"]>["food"]>[number];
export type Helping = Pick<Pile, "amount" | "kind">;

/** All that sets one kind of map apart. */
export interface Style {
  base: Ground;
  /** Must leave the seats open, and a way between them. */
  paint(land: Land): void;
  /** What covers ground that is given up. */
  cover: Ground;
  /** Whether roomier starts give up their outskirts. That would cut a corridor or a bridge. */
  isTrimmed: boolean;
  /** What each start has to itself, and at how many cells' walk. */
  homeFood: (Helping & { walk: number; inGarden?: boolean })[];
  /** What lies at each crossing. */
  crossingFood: Helping;
  /** What lies at the middle for each start. */
  middleFood: Helping;
  foodRegrowth: number;
  /** A name is one word from each. */
  names: readonly [string[], string[]];
  description: string;
}
