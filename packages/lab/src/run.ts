import {
  BadFile,
  gameNamed,
  headingOf,
  type Part,
  partsOf,
  resume,
  type Save,
  saveOf,
  writeRecording,
  writeSave,
} from "@formicary/archive";
import { Match, Recorder, type Ruling, type Setup } from "@formicary/engine";
import { findGame } from "@formicary/games";
import { checkAnyMap } from "@formicary/mapkit";
import type { GameMap, Refusal } from "@formicary/protocol";

/** One headless match of any game, which can be saved, and recorded if that is asked for at the start. */
export class Run {
  /** A command file's commands for this tick have been applied. */
  commanded = false;
  private recorder?: Recorder;
  private readonly parts: Part[] = [];

  private constructor(
    readonly match: Match,
    readonly setup: Setup<GameMap>,
    readonly resumed: boolean = false,
  ) {}

  static start(map: GameMap, seed: number = map.seed): Run {
    return new Run(Match.start(gameNamed(map.game, findGame), { map, seed }), { map, seed });
  }

  /** Throws a `BadFile`. */
  static resume(save: Save): Run {
    const match = resume(save, findGame);
    const { map } = checkAnyMap(save.setup.map, "", save.game);
    if (!map)
      throw new BadFile("damaged", "The file is damaged: its map cannot be played. Use another copy of it.");
    return Object.assign(new Run(match, { ...save.setup, map }, true), {
      commanded: save.commanded ?? false,
    });
  }

  record(): void {
    this.recorder = new Recorder(this.match, (passage) => this.parts.push(...partsOf(passage)));
  }

  apply(seat: string | undefined, command: unknown, host = true): Refusal | undefined {
    const entry = { seat, host, command };
    const refusal = this.match.apply(entry, command);
    this.recorder?.noteBatch({ tick: this.match.tick, commands: [entry] });
    return refusal;
  }

  rule(ruling: Ruling): void {
    this.match.obey(ruling);
    this.recorder?.noteBatch({ tick: this.match.tick, commands: [{ ruling }] });
  }

  /** Gives the milliseconds that the tick alone took. */
  step(): number {
    const before = performance.now();
    this.match.step();
    const elapsedMs = performance.now() - before;
    this.commanded = false;
    this.recorder?.noteTick();
    return elapsedMs;
  }

  saveFile(): Uint8Array {
    return writeSave({ ...saveOf(this.match, this.setup), commanded: this.commanded || undefined });
  }

  recordingFile(): Uint8Array {
    if (!this.recorder) throw new Error("The run was not recorded");
    this.recorder.flush();
    return writeRecording({ ...headingOf(this.match), setup: this.setup, parts: this.parts });
  }
}
