import type { Answer, Pace, Roster } from "@formicary/protocol";
import type { Connection, Status } from "@formicary/sdk";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { tell, warn } from "../page/notice.tsx";

const OFFLINE = "The server is out of reach just now.";

export interface VisitProps {
  visit: Visit;
}

/** This person's place at a match of any game, as signals. */
export class Visit<Layers = unknown, Command = never> {
  readonly roster: Signal<Roster>;
  readonly status: Signal<Status>;
  /** The tick at which this person left, set on arriving and on each return. Whoever has told of it clears it. */
  readonly awaySince: Signal<number | undefined>;

  /** While this is set, a request to share that vanishes was withdrawn and not declined. */
  withdrawing = false;

  readonly pace: ReadonlySignal<Pace> = computed(() => this.roster.value.pace);
  readonly me = computed(() => this.roster.value.people.find(({ id }) => id === this.connection.person));
  readonly seat = computed(() => this.me.value?.seat);
  readonly host = computed(() => this.roster.value.people.find(({ id }) => id === this.roster.value.host));
  readonly hosting = computed(() => this.roster.value.host === this.connection.person);

  /** Why this person cannot give commands just now. */
  readonly seatBarred = computed(() => {
    if (this.status.value !== "connected") return OFFLINE;
    if (this.seat.value !== undefined) return undefined;
    if (this.me.value?.asking !== undefined) return "You are watching until the host answers.";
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
    const { seats, people } = this.roster.value;
    return seats.filter((seat) => !people.some((person) => person.seat === seat));
  });

  constructor(readonly connection: Connection<Layers, Command>) {
    this.roster = signal(connection.roster);
    this.status = signal(connection.status);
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

  async stand(): Promise<void> {
    this.withdrawing = true;
    await warnIfRefused(this.connection.stand());
  }

  async sit(seat: string): Promise<void> {
    this.withdrawing = false;
    const answer = await this.connection.sit(seat);
    if (!answer.ok) warn(answer.refusal.message);
    else tell(answer.seated ? "You are in control." : "The host has been asked.");
  }
}

/** For a request whose success shows by itself. */
export async function warnIfRefused(request: Promise<Answer>): Promise<void> {
  const answer = await request;
  if (!answer.ok) warn(answer.refusal.message);
}
