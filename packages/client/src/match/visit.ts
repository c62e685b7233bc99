import {
  type Allegiance,
  type Answer,
  barsSpectators,
  type Pace,
  type Request,
  type RequestName,
  type Roster,
} from "@formicary/protocol";
import type { Connection, Status } from "@formicary/sdk";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { tell, warn } from "../page/notice.tsx";
import { Talk } from "./chat/talk.ts";

const OFFLINE = "The server is out of reach just now.";

/** Requests whose success shows in the roster. */
type RosterRequest = Extract<RequestName, "admit" | "unseat" | "arrange" | "open" | "ready" | "start">;

export interface VisitProps {
  visit: Visit;
}

/** This person's place at a match of any game, as signals. */
export class Visit<Layers = unknown, Command = never> {
  readonly roster: Signal<Roster>;
  readonly status: Signal<Status>;
  /** The tick at which this person left, set on arriving and on each return. Whoever has told of it clears it. */
  readonly awaySince: Signal<number | undefined>;

  readonly talk: Talk;

  /** While this is set, a seat that vanishes was given up and not taken away. */
  withdrawing = false;

  readonly pace: ReadonlySignal<Pace> = computed(() => this.roster.value.pace);
  readonly me = computed(() => this.roster.value.people.find(({ id }) => id === this.connection.person));
  readonly seat = computed(() => this.me.value?.seat);
  readonly team = computed(() => this.roster.value.lineup.find(({ seat }) => seat === this.seat.value)?.team);
  readonly host = computed(() => this.roster.value.people.find(({ id }) => id === this.roster.value.host));
  readonly hosting = computed(() => this.roster.value.host === this.connection.person);
  /** The host has yet to answer this person. */
  readonly waiting = computed(() => (this.me.value?.asking ?? this.me.value?.adding) !== undefined);

  /** What there is for this person to look at. */
  readonly scene = computed(() => {
    const roster = this.roster.value;
    if (roster.lobby) return "lobby";
    return this.seat.value === undefined && barsSpectators(roster) ? "shut-out" : "game";
  });

  /** Why this person cannot give commands just now. */
  readonly seatBarred = computed(() => {
    if (this.status.value !== "connected") return OFFLINE;
    if (this.seat.value !== undefined) return undefined;
    if (this.waiting.value) return "You are watching until the host answers.";
    const way = this.freeSeats.value.length > 0 ? "Take control" : "Ask to share";
    return `You are watching. Press ${way} to play.`;
  });

  /** Why this person cannot do what a host does just now. */
  readonly hostBarred = computed(() => {
    if (this.status.value !== "connected") return OFFLINE;
    if (this.hosting.value) return undefined;
    const host = this.host.value;
    return host
      ? `Only the host, ${host.name}, can do that.`
      : "Only the host can do that. Take control to host.";
  });

  readonly freeSeats = computed(() => {
    const { lineup, people } = this.roster.value;
    const open = lineup.filter(({ closed }) => !closed).map(({ seat }) => seat);
    return open.filter((seat) => !people.some((person) => person.seat === seat));
  });

  constructor(readonly connection: Connection<Layers, Command>) {
    this.roster = signal(connection.roster);
    this.status = signal(connection.status);
    this.talk = new Talk(connection);
    this.awaySince = signal(connection.awaySince);
    connection.on("returned", (tick) => {
      this.awaySince.value = tick;
    });
    connection.on("roster", (roster) => {
      this.roster.value = roster;
    });
    connection.on("status", (status) => {
      this.status.value = status;
    });
  }

  ask<Name extends RosterRequest>(name: Name, request: Request<Name>): Promise<void> {
    return warnIfRefused(this.connection.ask(name, request));
  }

  /** Stops at the first change that is refused, and says whether all were made. */
  async arrange(changes: readonly Request<"arrange">[]): Promise<boolean> {
    for (const change of changes) {
      const answer = await this.connection.ask("arrange", change);
      if (answer.ok) continue;
      warn(answer.refusal.message);
      return false;
    }
    return true;
  }

  async stand(): Promise<void> {
    this.withdrawing = true;
    await warnIfRefused(this.connection.stand());
  }

  async sit(seat: string): Promise<void> {
    this.withdrawing = false;
    const answer = await this.connection.sit(seat);
    if (!answer.ok) warn(answer.refusal.message);
    else if (!answer.seated) tell("The host has been asked.");
    else if (!this.roster.value.lobby) tell("You are in control.");
  }

  async addSeat(as: Allegiance): Promise<void> {
    this.withdrawing = false;
    const answer = await this.connection.ask("addSeat", { as });
    if (!answer.ok) warn(answer.refusal.message);
    else if (!answer.seated) tell("The host has been asked.");
  }
}

/** For a request whose success shows by itself. */
export async function warnIfRefused(request: Promise<Answer>): Promise<void> {
  const answer = await request;
  if (!answer.ok) warn(answer.refusal.message);
}
