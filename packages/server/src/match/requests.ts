import type { Match } from "@formicary/engine";
import {
  type Answer,
  type Refusal,
  type Request,
  type RequestName,
  type Results,
  refuse,
} from "@formicary/protocol";
import { malformed, NOT_HOST, refused } from "../refusals.ts";
import type { Feeds } from "./feeds.ts";
import type { Runner } from "./runner.ts";
import type { Seating } from "./seating.ts";
import type { Visit } from "./visitors.ts";

/** The parts of a live match that a request may touch. */
interface Parts {
  match: Match;
  seating: Seating;
  feeds: Feeds;
  runner: Runner;
  /** Tells everyone of a change to the seating or the pace. */
  announce(): void;
}

export type JoinedRequest = Exclude<RequestName, "join">;
export type Handlers = {
  [Name in JoinedRequest]: (visit: Visit, request: Request<Name>) => Answer<Results[Name]> | Promise<Answer>;
};

const MATCH_OVER = refuse("match-over", "The match is over.");
const NOT_STEERING = refuse("not-steering", "That command is not steering. Send it as a command.");
const NO_SEAT = refuse("no-seat", "Take control of a side first.");
const NO_TICKS = refuse("no-ticks", "This game advances only on commands.");

/** What each request from someone who has joined does. Their shapes have been checked, but not a game's own. */
export function handlersFor({ match, seating, feeds, runner, announce }: Parts): Handlers {
  const audienceOf = ({ visitor }: Visit): string => match.audience(seating.seatOf(visitor));
  const barToPacing = ({ visitor }: Visit): Refusal | undefined => {
    if (visitor !== seating.host) return NOT_HOST;
    if (match.outcome) return MATCH_OVER;
    return match.game.ticksPerSecond === 0 ? NO_TICKS : undefined;
  };

  return {
    sit({ visitor }: Visit, { seat }: Request<"sit">): Answer<Results["sit"]> {
      if (!match.seats.includes(seat)) {
        return refused(refuse("no-such-seat", `The seats are: ${match.seats.join(", ")}.`));
      }
      seating.sit(visitor, seat);
      announce();
      return { ok: true, seated: seating.seatOf(visitor) === seat };
    },

    stand({ visitor }: Visit): Answer {
      seating.stand(visitor);
      announce();
      return { ok: true };
    },

    admit({ visitor }: Visit, { person, allow }: Request<"admit">): Answer {
      const refusal = visitor === seating.host ? seating.admit(person, allow) : NOT_HOST;
      announce();
      return answerTo(refusal);
    },

    watch(visit: Visit, { layers }: Request<"watch">): Answer {
      return answerTo(feeds.watch(visit.socket, audienceOf(visit), layers));
    },

    ack({ socket }: Visit, request: Request<"ack">): Answer {
      feeds.acknowledge(socket, request);
      return { ok: true };
    },

    refresh({ socket }: Visit, { layer }: Request<"refresh">): Answer {
      return answerTo(feeds.refresh(socket, layer));
    },

    command(visit: Visit, { number, command }: Request<"command">): Promise<Answer> {
      const parsed = match.game.commandSchema.safeParse(command);
      if (!parsed.success) return Promise.resolve(refused(malformed("bad-command", parsed.error)));
      const { visitor, series, seriesName } = visit;
      const sender = { seat: seating.seatOf(visitor), host: visitor === seating.host };
      const entry = { ...sender, person: visitor.id, series: seriesName, number, command: parsed.data };
      return Promise.resolve(series.once(number, parsed.data, () => runner.command(entry)));
    },

    steer({ visitor }: Visit, { command }: Request<"steer">): Answer {
      const parsed = match.game.commandSchema.safeParse(command);
      if (!parsed.success) return refused(malformed("bad-command", parsed.error));
      if (!match.game.isSteering?.(parsed.data)) return refused(NOT_STEERING);
      const seat = seating.seatOf(visitor);
      if (seat === undefined) return refused(NO_SEAT);
      if (match.outcome) return refused(MATCH_OVER);
      runner.steer({ seat, host: visitor === seating.host, person: visitor.id, command: parsed.data });
      return { ok: true };
    },

    inspect(visit: Visit, { question }: Request<"inspect">): Answer<Results["inspect"]> {
      const parsed = match.game.questionSchema.safeParse(question);
      if (!parsed.success) return refused(malformed("bad-question", parsed.error));
      return { ok: true, answer: match.game.inspect(match.state, audienceOf(visit), parsed.data) ?? null };
    },

    pace(visit: Visit, pace: Request<"pace">): Answer {
      const refusal = barToPacing(visit);
      if (refusal) return refused(refusal);
      runner.setPace(pace);
      announce();
      return { ok: true };
    },

    step(visit: Visit): Promise<Answer> {
      const refusal = barToPacing(visit);
      if (refusal) return Promise.resolve(refused(refusal));
      const answer = runner.step();
      announce();
      return answer;
    },
  };
}

function answerTo(refusal: Refusal | undefined): Answer {
  return refusal ? refused(refusal) : { ok: true };
}
