import { type Refusal, refuse, type Starter, type View } from "@formicary/protocol";
import type { Ending, Game, Ruling, Setup, Snapshot } from "./game.ts";
import { hashOf } from "./hash.ts";

const MATCH_OVER = refuse("match-over", "The match is over.");

export interface Sender {
  seat: string | undefined;
  host: boolean;
}

/** What is applied together, before the tick after `tick`. */
export interface Batch<Sent extends Sender = Sender> {
  tick: number;
  commands: ((Sent & { command: unknown }) | { ruling: Ruling })[];
}

export interface SavedMatch {
  tick: number;
  state: Snapshot;
}

/** One game being played. The server and headless runs both go through this, so they cannot differ. */
export class Match<State = unknown, Command = unknown, Question = unknown> {
  private constructor(
    readonly game: Game<State, Command, Question>,
    readonly state: State,
    public tick: number,
  ) {}

  static start<State, Command, Question, GameMap>(
    game: Game<State, Command, Question, GameMap>,
    setup: Setup<GameMap>,
  ): Match<State, Command, Question> {
    return new Match(game, game.create(setup), 0);
  }

  static load<State, Command, Question>(
    game: Game<State, Command, Question>,
    saved: SavedMatch,
  ): Match<State, Command, Question> {
    return new Match(game, game.load(saved.state), saved.tick);
  }

  get lineup(): Starter[] {
    return this.game.seats(this.state);
  }

  get seats(): string[] {
    return this.lineup.map(({ seat }) => seat);
  }

  get outcome(): Ending | undefined {
    return this.game.outcome(this.state);
  }

  /** Applies a command, already parsed by the game's schema, before the next tick. */
  apply({ seat, host }: Sender, command: Command): Refusal | undefined {
    if (this.outcome) return MATCH_OVER;
    if (this.game.isForHost(command)) {
      if (!host) return refuse("not-host", "Only the host can do that.");
    } else if (seat === undefined || !this.seats.includes(seat)) {
      return refuse("no-seat", "Take control of a side first.");
    }
    return this.game.apply(this.state, seat, command);
  }

  obey(ruling: Ruling): Refusal | undefined {
    return this.outcome ? MATCH_OVER : this.game.obey(this.state, ruling);
  }

  /** Does nothing once there is an outcome. */
  step(): void {
    if (this.outcome) return;
    this.game.step(this.state);
    this.tick++;
  }

  audience(seat: string | undefined): string {
    return this.game.audience(this.state, seat);
  }

  view(audience: string, layer: string): View | undefined {
    return this.game.view(this.state, audience, layer);
  }

  save(): SavedMatch {
    return { tick: this.tick, state: this.game.save(this.state) };
  }

  hash(): string {
    return hashOf(this.game.save(this.state));
  }
}
