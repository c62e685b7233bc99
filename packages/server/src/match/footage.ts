import { headingOf, type StoredSetup } from "@formicary/archive";
import { type Match, type Passage, Recorder } from "@formicary/engine";
import type { RecordingFacts } from "@formicary/protocol";
import type { Notice } from "../messages.ts";
import type { MatchPlan } from "../plan.ts";
import { newReplayId } from "../replays/replay-id.ts";
import type { Bookmark, Feat, Instalment, Openness, Shipment } from "../replays/shipment.ts";
import type { Batch } from "./command-log.ts";

/** A match that is this far ahead of the disk waits for it. */
const MOST_PASSAGES_UNSHELVED = 3;

/** What footage needs of the match around it. */
export interface Scene {
  readonly plan: MatchPlan;
  readonly openness: Openness;
  /** Somebody has sent it a command from a seat. */
  readonly played: boolean;
  readonly feat: Feat | undefined;
  noteBatch(match: Match, batch: Batch): void;
  /** The recording was stopped from outside, so the replay is not of the whole match. */
  onCut(): void;
}

/** Records a match, and sends it off passage by passage to be stored. */
export class Footage {
  /** The latest recording, which may be finished. */
  private latest?: Bookmark;
  private recorder?: Recorder;
  private unshelved = 0;
  private told?: Openness;

  constructor(
    private readonly match: Match,
    private readonly setup: StoredSetup,
    private readonly scene: Scene,
    private readonly notify: (notice: Notice) => void,
  ) {}

  get facts(): RecordingFacts | undefined {
    const { latest, recorder, match, scene } = this;
    return latest && (recorder || match.outcome)
      ? { id: latest.id, open: !scene.openness.closed }
      : undefined;
  }

  get isBackedUp(): boolean {
    return this.unshelved >= MOST_PASSAGES_UNSHELVED;
  }

  /** With a bookmark, the match must stand where it did then. */
  start(from: Bookmark = { id: newReplayId(), passages: 0 }): void {
    if (this.recorder || this.match.outcome) return;
    const recording = { ...from };
    this.latest = recording;
    this.recorder = new Recorder(this.match, (passage) => this.send(recording, passage));
  }

  /** Ends a passage here, so that a recovery from here can go on with no gap. */
  bookmark(): Bookmark | undefined {
    this.recorder?.flush();
    if (!this.recorder || !this.latest) return undefined;
    // A match's first checkpoint is stored at once, so the opening passage may have to be sent again.
    return { ...this.latest, passages: this.latest.passages === 1 ? 0 : this.latest.passages };
  }

  finish(): void {
    if (!this.recorder || !this.latest) return;
    this.recorder.flush();
    this.recorder = undefined;
    this.ship({ finished: { id: this.latest.id, feat: this.scene.feat } });
  }

  noteBatch(batch: Batch): void {
    this.scene.noteBatch(this.match, batch);
    this.recorder?.noteBatch(batch);
    if (this.match.outcome) this.finish();
  }

  noteTick(): void {
    this.recorder?.noteTick();
    if (this.match.outcome) this.finish();
  }

  /** Call it whenever the scene's openness may have changed. */
  review(): void {
    const { listed, closed } = this.scene.openness;
    if (this.told && (this.told.listed !== listed || this.told.closed !== closed)) this.ship({});
  }

  /** After a recovery, the shelf may hold recordings of the match that this knows nothing of. */
  reportRecovery(): void {
    this.ship({ nothingIsLive: !this.recorder });
  }

  noteShelved(id: string, goesOn: boolean): void {
    this.unshelved--;
    if (goesOn || id !== this.latest?.id) return;
    [this.latest, this.recorder] = [undefined, undefined];
    this.scene.onCut();
  }

  private send(recording: Bookmark, passage: Passage): void {
    const { plan, played } = this.scene;
    const number = recording.passages++;
    const instalment: Instalment = {
      id: recording.id,
      number,
      passage,
      heading: headingOf(this.match),
      played,
    };
    if (number === 0) instalment.opening = { setup: this.setup, home: plan.home, owner: plan.owner };
    this.unshelved++;
    this.ship({ instalment });
  }

  private ship(cargo: Omit<Shipment, keyof Openness>): void {
    this.told = this.scene.openness;
    this.notify({ type: "footage", shipment: { ...this.told, ...cargo } });
  }
}
