import { randomInt } from "node:crypto";
import type { Refusal } from "@formicary/protocol";
import type { Command, Mode, Settings, TableFacts } from "@formicary/protocol/scentbreaker";

export interface PlayFlags extends Settings {
  mode: Mode;
  players?: string[];
  seed?: number;
  resume?: string;
  url?: string;
  name?: string;
  key?: string;
  password?: string;
}

/** A place at a game, whether this process runs it or a server does. */
export interface Seat {
  readonly facts: TableFacts;
  /** Resolves once `facts` shows what came of it. */
  send(command: Command): Promise<Refusal | undefined>;
  /** Resolves when `facts` may have changed. */
  change(): Promise<void>;
  /** Lines that tell how to go on later. */
  interrupt(): Promise<string[]>;
  close(): void;
}

export function mapFrom(flags: PlayFlags, oneDevice: boolean): Record<string, unknown> {
  const { mode, length, scents, attempts, players, seed = randomInt(2 ** 32) } = flags;
  return {
    game: "scentbreaker",
    name: "Scentbreaker",
    mode,
    length,
    scents,
    attempts,
    players,
    oneDevice,
    seed,
  };
}
