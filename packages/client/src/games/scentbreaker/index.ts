import type { View } from "@formicary/protocol";
import { factsSchema } from "@formicary/protocol/scentbreaker";

export { Launcher } from "./launcher.tsx";
export { Replay, Screen } from "./screen.tsx";

export function isSound(_layer: string, { facts }: View): boolean {
  return factsSchema.safeParse(facts).success;
}
