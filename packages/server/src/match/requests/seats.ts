import { type Answer, type Refusal, type Request, type Results, refuse } from "@formicary/protocol";
import { MATCH_OVER, NOT_HOST, refused } from "../../refusals.ts";
import { Founding } from "../founding.ts";
import type { Table } from "../table.ts";
import type { Visit } from "../visitors.ts";
import type { Handlers } from "./handlers.ts";

const NOT_ASKING = refuse("not-asking", "That person is not asking for a seat.");
const DECLINED = refuse("declined", "The host said no.");
const NOT_SEATED = refuse("not-seated", "That person has no seat.");
const RIVAL = refuse("rival", "People are competing, so the host can unseat only those on their own side.");

export function noSuchSeat({ lineup }: Table, wanted: string): Refusal | undefined {
  const seats = lineup.map(({ seat }) => seat);
  return seats.includes(wanted) ? undefined : refuse("no-such-seat", `The seats are: ${seats.join(", ")}.`);
}

/** Taking seats, giving them and leaving them. */
export function seatRequests(table: Table): Handlers<"sit" | "stand" | "addSeat" | "admit" | "unseat"> {
  const { seating } = table;
  const founding = new Founding(table);

  return {
    sit({ visitor }: Visit, { seat }: Request<"sit">): Answer<Results["sit"]> {
      const refusal = table.ended ? MATCH_OVER : (noSuchSeat(table, seat) ?? seating.sit(visitor, seat));
      if (refusal) return refused(refusal);
      table.announce();
      return { ok: true, seated: seating.seated.get(visitor) === seat };
    },

    stand({ visitor }: Visit): Answer {
      seating.stand(visitor);
      table.announce();
      return { ok: true };
    },

    addSeat({ visitor }: Visit, request: Request<"addSeat">): Answer<Results["addSeat"]> | Promise<Answer> {
      const refusal = founding.barTo(visitor, request.as);
      if (refusal) return refused(refusal);
      seating.withdraw(visitor);
      seating.adding.set(visitor, request.as);
      table.announce();
      return visitor === seating.host ? founding.grant(visitor, request.as) : { ok: true, seated: false };
    },

    admit({ visitor }: Visit, { person, allow }: Request<"admit">): Answer | Promise<Answer> {
      if (visitor !== seating.host) return refused(NOT_HOST);
      const asker = seating.find(person);
      if (!asker || founding.isUnderWay(asker)) return refused(NOT_ASKING);
      const [seat, allegiance] = [seating.asking.get(asker), seating.adding.get(asker)];
      if (seat === undefined && !allegiance) return refused(NOT_ASKING);
      if (allow && allegiance) return founding.grant(asker, allegiance);
      // Seating drops a request as soon as it could not be granted, so one that stands can be.
      if (allow && seat !== undefined) {
        seating.place(asker, seat);
      } else {
        seating.withdraw(asker);
        table.decline(asker, DECLINED);
      }
      table.announce();
      return { ok: true };
    },

    unseat({ visitor }: Visit, { person }: Request<"unseat">): Answer {
      if (visitor !== seating.host) return refused(NOT_HOST);
      const sitter = seating.find(person);
      if (!sitter || !seating.seated.has(sitter)) return refused(NOT_SEATED);
      if (seating.sides.get(sitter) !== seating.sides.get(visitor)) return refused(RIVAL);
      sitter.ousted = sitter !== visitor;
      seating.stand(sitter);
      table.announce();
      return { ok: true };
    },
  };
}
