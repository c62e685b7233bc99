import type { Cell, Size } from "@formicary/engine";
import { type PileKind, SIGHT_BLOCK } from "@formicary/protocol/colony";
import type { Entrance } from "./colonies.ts";
import type { Surface } from "./surface.ts";

/** Every ant's block is wanted for every audience on every tick, and a shift is quicker than a division. */
const BLOCK_BITS = 31 - Math.clz32(SIGHT_BLOCK);

export interface KnownColony {
  /** In the order that they were seen. */
  readonly entrances: Pick<Entrance, "surface" | "nest">[];
  mound: number;
  queenAlive: boolean;
  /** Once the side has had ants in there: a `Sight` and a `Ground` for each cell. */
  inside?: { readonly sight: Uint8Array; readonly ground: Uint8Array };
}

export interface KnownPile {
  readonly kind: PileKind;
  readonly amount: number;
}

/** What one team sees and remembers under fog. It is kept up whether or not anybody is watching. */
export interface Knowledge {
  /** A `Sight` for each block of the surface. */
  readonly sight: Uint8Array;
  /** The surface's, as last seen. */
  readonly piles: Map<Cell, KnownPile>;
  /** Its rivals', by id. */
  readonly colonies: Map<number, KnownColony>;
}

export function blocksOf({ width, height }: Size): Size {
  return { width: Math.ceil(width / SIGHT_BLOCK), height: Math.ceil(height / SIGHT_BLOCK) };
}

export function blockOf({ width }: Surface, cell: Cell): number {
  const y = (cell / width) | 0;
  const across = ((width - 1) >> BLOCK_BITS) + 1;
  return (y >> BLOCK_BITS) * across + ((cell - y * width) >> BLOCK_BITS);
}

export function noKnowledge(surface: Size): Knowledge {
  const { width, height } = blocksOf(surface);
  return { sight: new Uint8Array(width * height), piles: new Map(), colonies: new Map() };
}
