import { type Answer, type Refusal, type Request, refuse } from "@formicary/protocol";
import { IN_LOBBY, MATCH_OVER, malformed, NOT_HOST, refused } from "../../refusals.ts";
import type { Table } from "../table.ts";
import type { Visit } from "../visitors.ts";
import type { Handlers } from "./handlers.ts";

const NOT_STEERING = refuse("not-steering", "That command is not steering. Send it as a command.");
const NO_SEAT = refuse("no-seat", "Take control of a side first.");
const NO_TICKS = refuse("no-ticks", "This game advances only on commands.");
const SEALED = refuse("sealed", "This match is played against the clock, so its pace cannot be changed.");

/** Changing the game, and its pace. */
export function playingRequests(table: Table): Handlers<"command" | "steer" | "pace" | "step"> {
  const { game, seating } = table;
  const barToPacing = ({ visitor }: Visit): Refusal | undefined => {
    if (visitor !== seating.host) return NOT_HOST;
    if (table.ended) return MATCH_OVER;
    if (table.sealed) return SEALED;
    return game.ticksPerSecond === 0 ? NO_TICKS : undefined;
  };

  return {
    command(visit: Visit, { number, command }: Request<"command">): Promise<Answer> {
      const runner = table.play?.runner;
      if (!runner) return Promise.resolve(refused(IN_LOBBY));
      const parsed = game.commandSchema.safeParse(command);
      if (!parsed.success) return Promise.resolve(refused(malformed("bad-command", parsed.error)));
      const { visitor, series, seriesName } = visit;
      const sender = { seat: seating.seated.get(visitor), host: visitor === seating.host };
      const entry = { ...sender, person: visitor.id, series: seriesName, number, command: parsed.data };
      return Promise.resolve(series.once(number, parsed.data, () => runner.command(entry)));
    },

    steer({ visitor }: Visit, { command }: Request<"steer">): Answer {
      if (!table.play) return refused(IN_LOBBY);
      const parsed = game.commandSchema.safeParse(command);
      if (!parsed.success) return refused(malformed("bad-command", parsed.error));
      if (!game.isSteering?.(parsed.data)) return refused(NOT_STEERING);
      const seat = seating.seated.get(visitor);
      if (seat === undefined) return refused(NO_SEAT);
      if (table.ended) return refused(MATCH_OVER);
      table.play.runner.steer({
        seat,
        host: visitor === seating.host,
        person: visitor.id,
        command: parsed.data,
      });
      return { ok: true };
    },

    pace(visit: Visit, pace: Request<"pace">): Answer {
      const refusal = barToPacing(visit);
      if (refusal) return refused(refusal);
      if (table.play) table.play.runner.setPace(pace);
      else if (pace.paused) return refused(IN_LOBBY);
      else table.arrangement.speed = pace.speed ?? table.arrangement.speed;
      table.announce();
      return { ok: true };
    },

    step(visit: Visit): Promise<Answer> {
      const refusal = barToPacing(visit);
      if (refusal || !table.play) return Promise.resolve(refused(refusal ?? IN_LOBBY));
      const answer = table.play.runner.step();
      table.announce();
      return answer;
    },
  };
}
