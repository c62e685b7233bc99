import { PASSAGE_SECONDS } from "@formicary/engine";

/** Fewer matches than this can all be stored at once unfelt. */
const FEW = 8;
/** Multiples of this fall evenly between 0 and 1, however many are taken. */
const GOLDEN_SECTION = 0.618_034;

/**
 * Matches that start together, as all do after a restart, would be stored together for ever, and stall each other
 * every time. A checkpoint also ends a passage, so an early one puts a match out of step in both.
 */
export function staggerAmong(others: number): number | undefined {
  return others < FEW ? undefined : ((others * GOLDEN_SECTION) % 1) * PASSAGE_SECONDS * 1000;
}
