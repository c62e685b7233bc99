import { type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, JOBS, Job } from "@formicary/protocol/colony";
import { finish, setJob } from "../life/errands.ts";
import { Order } from "../state/ants.ts";
import type { World } from "../state/world.ts";
import { isRefusal, ownAnts } from "./targets.ts";

export function assign(world: World, player: number, command: CommandOf<"assign">): Refusal | undefined {
  const { ants } = world;
  const chosen = ownAnts(world, player, command.ants);
  if (isRefusal(chosen)) return chosen;
  const workers = chosen.filter((ant) => ants.job[ant] !== Job.Warrior);
  if (workers.length === 0)
    return refuse("warrior", "A warrior is bred as one, and cannot take another job.");
  for (const ant of workers) {
    ants.assigned[ant] = Number(command.job !== "auto");
    if (command.job === "auto") continue;
    setJob(world, ant, JOBS.indexOf(command.job));
    ants.order[ant] = Order.None;
    finish(world, ant);
  }
  return undefined;
}
