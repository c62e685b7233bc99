import { type Answer, type Refusal, type Request, refuse } from "@formicary/protocol";
import { NOT_HOST, refused } from "../../refusals.ts";
import { barToSeats, rearranged } from "../arrangement.ts";
import { start } from "../opening.ts";
import type { Table } from "../table.ts";
import type { Visit } from "../visitors.ts";
import type { Handlers } from "./handlers.ts";
import { noSuchSeat } from "./seats.ts";

const STARTED = refuse("started", "The match has started.");
const SEAT_TAKEN = refuse("seat-taken", "Somebody is in that seat. Unseat them before you close it.");
const NOT_SEATED = refuse("no-seat", "Take a seat first.");
const TOO_LATE = refuse("competitive", "Play has begun, so it is too late to let spectators in.");
const HOME_IS_OPEN = refuse("home-match", "The home match is always listed.");
const HOME_GOES_ON = refuse("home-match", "The next home match starts by itself.");
const NOT_OVER = refuse("not-over", "The match is not over yet.");

/** Setting a match up, and the one after it. */
export function lobbyRequests(table: Table): Handlers<"arrange" | "open" | "ready" | "start" | "rematch"> {
  const { seating, arrangement, plan } = table;
  const barToArranging = ({ visitor }: Visit): Refusal | undefined => {
    if (visitor !== seating.host) return NOT_HOST;
    return table.started ? STARTED : undefined;
  };

  return {
    arrange(visit: Visit, request: Request<"arrange">): Answer {
      const seats = rearranged(arrangement.seats, request);
      const refusal = barToArranging(visit) ?? noSuchSeat(table, request.seat) ?? barToSeats(seats);
      if (refusal) return refused(refusal);
      if (request.closed && seating.holders(request.seat).length > 0) return refused(SEAT_TAKEN);
      if (seats.some((seat, at) => seat !== arrangement.seats[at])) seating.clearReadiness();
      arrangement.seats = seats;
      seating.settle();
      table.announce();
      return { ok: true };
    },

    open({ visitor }: Visit, request: Request<"open">): Answer {
      const { listed = arrangement.listed, spectators = arrangement.spectators } = request;
      if (visitor !== seating.host) return refused(NOT_HOST);
      if (plan.home && !listed) return refused(HOME_IS_OPEN);
      if ((table.competitive || table.agreed) && spectators && !arrangement.spectators)
        return refused(TOO_LATE);
      if (spectators !== arrangement.spectators) seating.clearReadiness();
      Object.assign(arrangement, { listed, spectators });
      arrangement.keepRunning = request.keepRunning ?? arrangement.keepRunning;
      table.announce();
      return { ok: true };
    },

    ready({ visitor }: Visit, { ready }: Request<"ready">): Answer {
      if (table.started) return refused(STARTED);
      if (!seating.seated.has(visitor)) return refused(NOT_SEATED);
      visitor.ready = ready;
      table.announce();
      return { ok: true };
    },

    start(visit: Visit): Answer {
      const refusal = barToArranging(visit);
      if (refusal) return refused(refusal);
      const unready = [...seating.seated.keys()].filter((other) => other !== visit.visitor && !other.ready);
      if (unready.length > 0) {
        return refused(refuse("not-ready", `Not ready yet: ${unready.map(({ name }) => name).join(", ")}.`));
      }
      seating.clearReadiness();
      start(table);
      table.announce();
      return { ok: true };
    },

    rematch({ visitor }: Visit): Promise<Answer> {
      if (plan.home || !table.ended) return Promise.resolve(refused(plan.home ? HOME_GOES_ON : NOT_OVER));
      return new Promise((settle) =>
        table.rematch.request((outcome) => {
          if (outcome.ok) {
            visitor.rematching = true;
            table.announce();
          }
          settle(outcome);
        }),
      );
    },
  };
}
