import { type Command, HELD, PLAN_TICKS, WIND_UP_TICKS } from "@formicary/protocol/pillbug";
import { type Rally, UNPLANNED } from "./rally.ts";

/** None is refused: a second serve, or a second hold, only asks for what is so already. */
export function applyCommand(rally: Rally, command: Command): undefined {
  const { court } = rally;
  if (command.type === "plan") notePlan(rally, command.from, command.aims);
  else if (command.type === "steer") court.aim = command.x;
  else if (command.type === "hold") court.rest = HELD;
  else if (court.rest === HELD) court.rest = WIND_UP_TICKS;
  return undefined;
}

/** The past is never changed: an aim that comes late only counts from now. */
function notePlan({ court, clock, plan }: Rally, from: number, aims: readonly number[]): void {
  for (const [place, aim] of aims.entries()) {
    const tick = from + place;
    if (tick <= clock) court.aim = aim;
    else if (tick <= clock + PLAN_TICKS) plan[tick % PLAN_TICKS] = aim;
  }
}

export function followPlan({ court, clock, plan }: Rally): void {
  const slot = clock % PLAN_TICKS;
  if (plan[slot] !== UNPLANNED) court.aim = plan[slot];
  plan[slot] = UNPLANNED;
}
