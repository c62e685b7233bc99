import { type Answer, barsSpectators, type Roster } from "@formicary/protocol";
import type { Socket } from "socket.io-client";
import type { Mirrors } from "./mirrors.ts";
import type { Outbox } from "./outbox.ts";

/** Refusals that say "not now" and nothing about the layers. */
const FOR_NOW = ["in-lobby", "no-spectators"];

/** The layers that a connection wants, which it gets whenever it may see them. */
export class Watches {
  private wanted: string[] = [];
  private unanswered = 0;
  /** The server has not taken `wanted` up. */
  private putOff = false;

  constructor(
    private readonly socket: Socket,
    private readonly outbox: Outbox,
    private readonly mirrors: Mirrors,
  ) {}

  replace(layers: string[]): Promise<Answer> {
    this.unanswered++;
    return this.outbox.send("watch", { layers }, (answer) => {
      this.unanswered--;
      if (answer.ok || FOR_NOW.includes(answer.refusal.code)) {
        this.wanted = layers;
        this.putOff = !answer.ok;
        this.mirrors.keepOnly(layers);
      }
      // Any sooner, this would undo a later request that is on its way.
      if (this.putOff && this.unanswered === 0) this.renew();
    });
  }

  renew(): void {
    this.putOff = false;
    this.socket.emit("watch", { layers: this.wanted, standing: true });
  }
}

/** Differs between two rosters if what this person may see could have changed. */
export function standpointOf(roster: Roster, person: string): string {
  const seat = roster.people.find(({ id }) => id === person)?.seat;
  return JSON.stringify([seat, roster.ended, seat === undefined && barsSpectators(roster)]);
}
