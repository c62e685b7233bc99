import { type Refusal, type Request, refuse, type Speed, type Starter } from "@formicary/protocol";
import type { ArrangedSeat, MatchPlan } from "../plan.ts";

/** What the host has chosen: the seats as the lobby has them, and who may find and watch the match. */
export interface Arrangement {
  seats: ArrangedSeat[];
  speed: Speed;
  listed: boolean;
  spectators: boolean;
  keepRunning: boolean;
}

export function arrangementOf(plan: MatchPlan, offered: Starter[]): Arrangement {
  const { seats = offered, speed, listed = true, spectators = false, keepRunning = false } = plan;
  return { seats, speed, listed, spectators, keepRunning };
}

export function startersOf({ seats }: Arrangement): Starter[] {
  return seats.filter(({ closed }) => !closed).map(({ seat, team, strength }) => ({ seat, team, strength }));
}

/** The seats as they would be after a request. A seat that it leaves as it was is the same object. */
export function rearranged(seats: ArrangedSeat[], request: Request<"arrange">): ArrangedSeat[] {
  return seats.map((old) => {
    if (old.seat !== request.seat) return old;
    const { team = old.team, strength = old.strength, closed = !!old.closed } = request;
    const same = team === old.team && strength === old.strength && closed === !!old.closed;
    return same ? old : { seat: old.seat, team, strength, ...(closed && { closed }) };
  });
}

export function barToSeats(seats: ArrangedSeat[]): Refusal | undefined {
  const fewest = Math.min(2, seats.length);
  if (seats.filter(({ closed }) => !closed).length >= fewest) return undefined;
  return refuse("too-few-seats", `At least ${fewest === 1 ? "one seat" : "two seats"} must stay open.`);
}
