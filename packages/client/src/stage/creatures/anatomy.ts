import { type CreatureKind, kindOfCreatureLook } from "@formicary/protocol/colony";

const LENGTHS: Record<CreatureKind, number> = { spider: 4.2, beetle: 3.7, raider: 2.1 };

/** In cells: a spider from foot to foot, the others from jaws to tail. */
export function creatureLengthOf(look: number): number {
  return LENGTHS[kindOfCreatureLook(look)];
}
