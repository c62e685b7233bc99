import { type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, JOBS } from "@formicary/protocol/colony";
import { workersOf } from "../state/colonies.ts";
import { NOT_HELD, workersWanted } from "../state/mix.ts";
import type { World } from "../state/world.ts";
import { isRefusal, ownColony } from "./targets.ts";

export function mix(world: World, player: number, command: CommandOf<"mix">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const held = [...colony.mix.held];
  const weights = [...colony.mix.weights];
  JOBS.forEach((name, job) => {
    const share = command.shares[name];
    if (share === "auto") held[job] = NOT_HELD;
    else if (share !== undefined) (command.hold === false ? weights : held)[job] = share;
  });
  const total = held.reduce((sum, share) => sum + Math.max(0, share), 0);
  if (total > 100)
    return refuse("over-100", `The shares that you have set would come to ${total}%. Lower one first.`);

  Object.assign(colony.mix, { held, weights });
  colony.mix.wanted = workersWanted(colony.mix, workersOf(colony));
  return undefined;
}
