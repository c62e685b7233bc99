import { BadFile, readSave } from "@formicary/archive";
import { type Refusal, refuse } from "@formicary/protocol";
import {
  type Bot,
  type BotView,
  botViewOf,
  type ColonyMap,
  type Command,
  commandSchema,
  type Layers,
  type Outcome,
  TICKS_PER_TURN,
  takeTurn,
  type WorldSummary,
} from "@formicary/protocol/colony";
import { Run } from "./run.ts";

interface Sitter {
  bot: Bot;
  memory: Record<string, unknown>;
  refused: BotView["refused"];
}

/** A colony game in this process. The autopilot plays every seat until a bot is put in it. */
export class Simulation {
  private readonly sitters = new Map<string, Sitter>();
  /** A bot that throws leaves the tick untaken, and the others have not then had their turn. */
  private lastTurn = -1;

  private constructor(private readonly run: Run) {}

  /** The seed is by default the map's. With `record`, there will be a `replay`. */
  static start(map: ColonyMap, { seed, record }: { seed?: number; record?: boolean } = {}): Simulation {
    const run = Run.start(map, seed);
    if (record) run.record();
    return new Simulation(run);
  }

  /** From the bytes of a save. Throws a `BadFile`. */
  static resume(file: Uint8Array): Simulation {
    const save = readSave(file);
    if (save.game !== "colony") throw new BadFile("wrong-file", `This is a save of the game "${save.game}".`);
    return new Simulation(Run.resume(save));
  }

  get tick(): number {
    return this.run.match.tick;
  }

  get seats(): string[] {
    return this.run.match.seats;
  }

  get outcome(): Outcome | undefined {
    return this.run.match.outcome;
  }

  /** As when a person sits down: the autopilot stops making war, and does the rest until it is told otherwise. */
  seat<Memory extends object>(seat: string, bot: Bot<Memory>): void {
    this.run.rule({ type: "cover", seat: this.known(seat), covered: false });
    this.sitters.set(seat, { bot: bot as Bot, memory: {}, refused: [] });
  }

  /** Gives the refusal, if the game does not take it. */
  command(seat: string, command: Command): Refusal | undefined {
    return this.send(this.known(seat), command, true);
  }

  /** As that seat sees it, or with none as a spectator does. It is good until the next step or command. */
  view<Layer extends keyof Layers & string>(layer: Layer, seat?: string): Layers[Layer] | undefined {
    const { match } = this.run;
    return match.view(match.audience(seat === undefined ? seat : this.known(seat)), layer) as
      | Layers[Layer]
      | undefined;
  }

  /** Takes so many ticks, or fewer if the game ends. Whatever a bot throws comes out here. */
  step(ticks = 1): void {
    for (let taken = 0; taken < ticks && !this.outcome; taken++) {
      if (this.tick % TICKS_PER_TURN === 0 && this.tick !== this.lastTurn) this.takeTurns();
      if (!this.outcome) this.run.step();
    }
  }

  /** Every colony's figures, with nothing hidden. */
  summary(): WorldSummary {
    const { game, state } = this.run.match;
    return game.summary(state) as WorldSummary;
  }

  /** The same for two games that are in the same state. */
  hash(): string {
    return this.run.match.hash();
  }

  /** A file for `resume`, `simulate --resume` or a server. Bots and their memories are not in it. */
  save(): Uint8Array {
    return this.run.saveFile();
  }

  /** A recording, which a server can show. */
  replay(): Uint8Array {
    return this.run.recordingFile();
  }

  /** All think before any is obeyed, so that none sees what another has just done. */
  private takeTurns(): void {
    const { tick } = this;
    const playing = this.run.match.lineup.filter(({ out }) => !out);
    const turns = playing.flatMap(({ seat }) => {
      const sitter = this.sitters.get(seat);
      if (!sitter) return [];
      const view = botViewOf({ tick, seat, refused: sitter.refused }, (layer) => this.view(layer, seat));
      return { seat, sitter, commands: takeTurn(sitter.bot, view, sitter.memory) };
    });
    this.lastTurn = tick;
    for (const { seat, sitter, commands } of turns) {
      sitter.refused = commands.flatMap((command) => {
        const refusal = this.send(seat, command, false);
        return refusal ? { command, refusal } : [];
      });
    }
  }

  private send(seat: string, command: unknown, host: boolean): Refusal | undefined {
    const { success, data, error } = commandSchema.safeParse(command);
    if (success) return this.run.apply(seat, data, host);
    // In the words that a server uses.
    const [{ path, message }] = error.issues;
    return refuse("bad-command", path.length > 0 ? `${path.join(".")}: ${message}` : message);
  }

  private known(seat: string): string {
    if (this.seats.includes(seat)) return seat;
    throw new RangeError(`There is no seat "${seat}". The seats are: ${this.seats.join(", ")}.`);
  }
}
