import { LIMITS } from "@formicary/protocol";
import { Refusal } from "./refusal.ts";

const FULL_LAYERS = 32;
const MOST_CELLS = FULL_LAYERS * LIMITS.surfaceSide ** 2;

/** Bounds the work of an import, since a few bytes of a file can stand for a million cells. */
export class Effort {
  private cells = 0;

  spend(cells: number): void {
    this.cells += cells;
    if (this.cells <= MOST_CELLS) return;
    const cause = `The layers and objects add up to more than the limit of ${MOST_CELLS} cells`;
    const fix = "Merge some, or hide those that the game does not need.";
    throw new Refusal(["layers"], `${cause}, which is ${FULL_LAYERS} layers of the largest size. ${fix}`);
  }
}
