import type { Thought } from "@formicary/protocol/colony";

/**
 * The thoughts, with those that have changed since `before` brought to the front. A change of number
 * alone is no change of mind.
 */
export function newestFirst(before: readonly Thought[], now: readonly Thought[]): Thought[] {
  const gist = ({ area, doing }: Thought): string => area + doing.replace(/\d+|s\b/g, "");
  const age = (thought: Thought): number => before.findIndex((old) => gist(old) === gist(thought));
  return now.toSorted((first, second) => age(first) - age(second));
}
