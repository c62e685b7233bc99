import { type Allegiance, type Answer, type Refusal, type Results, refuse } from "@formicary/protocol";
import { IN_LOBBY, MATCH_OVER, refused } from "../refusals.ts";
import { OTHER_SIDE } from "./seating.ts";
import type { Table } from "./table.ts";
import type { Visitor } from "./visitors.ts";

const NO_ROOM = refuse("no-room", "This match cannot take another seat.");
const NO_HOST = refuse("no-host", "There is no host to ask. Take a free seat, or wait for one to come.");
const NO_ALLY = refuse("no-host", "The host has no seat, so there is no side to be an ally of.");
const UNDER_WAY = refuse("under-way", "Your new seat is being made.");
const WITHDRAWN = refuse("not-asking", "The seat was made, but is no longer wanted. The computer plays it.");

type Outcome = Answer<Results["addSeat"]>;

/** Adds seats to a running game, for the people who asked for them. */
export class Founding {
  /** Their rulings are in the queue. */
  private readonly underWay = new Set<Visitor>();

  constructor(private readonly table: Table) {}

  isUnderWay(visitor: Visitor): boolean {
    return this.underWay.has(visitor);
  }

  barTo(visitor: Visitor, allegiance: Allegiance): Refusal | undefined {
    const { seating, started, ended, roomForSeat } = this.table;
    if (!started) return IN_LOBBY;
    if (ended) return MATCH_OVER;
    if (this.underWay.has(visitor)) return UNDER_WAY;
    if (!roomForSeat) return NO_ROOM;
    if (!seating.host) return NO_HOST;
    const team = allegiance === "ally" ? seating.teamOf(seating.host) : undefined;
    if (allegiance === "ally" && team === undefined) return NO_ALLY;
    return this.barToTeam(visitor, team);
  }

  /** For one who has the host's leave. Much may have changed since they asked. */
  grant(visitor: Visitor, allegiance: Allegiance): Promise<Outcome> {
    const { play, seating } = this.table;
    const refusal = this.barTo(visitor, allegiance);
    if (refusal || !play) return Promise.resolve(this.fail(visitor, refusal ?? IN_LOBBY));
    const ally = allegiance === "ally" && seating.host ? seating.seated.get(seating.host) : undefined;
    this.underWay.add(visitor);
    return new Promise((settle) =>
      play.runner.rule({ type: "addSeat", name: visitor.name, ally }, (answer) => {
        this.underWay.delete(visitor);
        settle(answer.ok ? this.seat(visitor) : this.fail(visitor, answer.refusal));
      }),
    );
  }

  private barToTeam(visitor: Visitor, team: number | undefined): Refusal | undefined {
    const side = this.table.seating.sides.get(visitor);
    return side !== undefined && side !== team ? OTHER_SIDE : undefined;
  }

  /** In the same breath as the ruling, so that nobody else can take the seat. */
  private seat(visitor: Visitor): Outcome {
    const { seating, lineup } = this.table;
    const { seat, team } = lineup[lineup.length - 1];
    const refusal = seating.adding.has(visitor) ? this.barToTeam(visitor, team) : WITHDRAWN;
    if (refusal) return this.fail(visitor, refusal);
    seating.place(visitor, seat);
    this.table.announce();
    return { ok: true, seated: true };
  }

  private fail(visitor: Visitor, refusal: Refusal): Outcome {
    if (this.table.seating.adding.delete(visitor)) this.table.decline(visitor, refusal);
    // This also runs as a broken match closes, when the game must not be asked anything.
    this.table.broadcaster.sendRosterSoon();
    return refused(refusal);
  }
}
