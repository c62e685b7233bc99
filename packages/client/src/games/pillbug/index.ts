import type { View } from "@formicary/protocol";
import { BRICK_COLOURS, factsSchema, misfitIn } from "@formicary/protocol/pillbug";

export { Launcher } from "./launcher.tsx";
export { Replay, Screen } from "./screen.tsx";

export function isSound(_layer: string, { facts, grids: { bricks } }: View): boolean {
  const { data: play } = factsSchema.safeParse(facts);
  return (
    play !== undefined &&
    misfitIn(play) === undefined &&
    bricks?.width === play.columns &&
    bricks.height === play.rows &&
    bricks.cells.every((colour) => colour <= BRICK_COLOURS.length)
  );
}
