import type { PillbugView } from "@formicary/protocol/pillbug";
import type { Rally } from "./rally.ts";

/** Nothing is hidden, so everyone is sent this. */
export function courtView({ court, clock, bearer }: Rally): PillbugView {
  const { bricks, ball, ...play } = court;
  const { columns: width, rows: height } = play;
  return {
    facts: { ...play, ball: { ...ball }, clock, waiting: bearer === "absent" },
    grids: { bricks: { width, height, cells: bricks.subarray(0, width * height) } },
    crowds: {},
    events: [],
  };
}
