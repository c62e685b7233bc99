import type { View } from "@formicary/protocol";
import { eventSchema, factsSchema, RAID_LIMITS } from "@formicary/protocol/raid";
import { gridFits } from "../shell/watching.ts";

export { Launcher } from "./launcher.tsx";
export { Replay, Screen } from "./screen.tsx";

export function isSound(_layer: string, view: View): boolean {
  const { data: facts } = factsSchema.safeParse(view.facts);
  const things = Object.keys({ ...facts?.structures }).length + Object.keys({ ...facts?.units }).length;
  return (
    facts !== undefined &&
    things <= 2 * RAID_LIMITS.walls &&
    gridFits(view, "ground", RAID_LIMITS.side) &&
    view.events.every(({ event }) => eventSchema.safeParse(event).success)
  );
}
