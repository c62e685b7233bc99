import type { ColonyMap } from "@formicary/protocol/colony";
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Space } from "../map/space.ts";

const MOST_STEPS = 200;

/** A map at one moment. */
export interface Version {
  /** The same for all that is made of one opened map. */
  id: string;
  map: ColonyMap;
  /** It has been worked on since it was opened, so it may exist nowhere else. */
  edited: boolean;
}

export function freshVersion(map: ColonyMap, edited = false): Version {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), map, edited };
}

export interface Step extends Version {
  /** What led to it, as in "Undo painting". */
  deed: string;
  /** Where that shows. */
  space: Space;
}

/** A map and its history. Maps are never changed in place, so steps share all that they have in common. */
export class Draft {
  private readonly history: Signal<{ steps: Step[]; now: number }>;
  /** What a stroke that is under way would make of the map. */
  private readonly trial = signal<ColonyMap>();

  readonly step = computed(() => this.history.value.steps[this.history.value.now]);
  readonly map = computed(() => this.step.value.map);
  readonly shown = computed(() => this.trial.value ?? this.map.value);
  readonly isTrying = computed(() => this.trial.value !== undefined);
  readonly undoable = computed(() => (this.history.value.now > 0 ? this.step.value : undefined));
  readonly redoable = computed(() => this.history.value.steps.at(this.history.value.now + 1));

  constructor(first: Version) {
    this.history = signal({ steps: [{ ...first, deed: "", space: "surface" }], now: 0 });
  }

  /** Shows a map without making it a step. With none, goes back to showing the draft. */
  try(map: ColonyMap | undefined): void {
    this.trial.value = map;
  }

  take(step: Step): void {
    const { steps, now } = this.history.value;
    batch(() => {
      this.try(undefined);
      if (step.map === this.map.value) return;
      const kept = [...steps.slice(Math.max(0, now + 1 - MOST_STEPS), now + 1), step];
      this.history.value = { steps: kept, now: kept.length - 1 };
    });
  }

  /** Gives the step that was undone, if any was. */
  undo(): Step | undefined {
    return this.move(-1, this.undoable.value);
  }

  redo(): Step | undefined {
    return this.move(1, this.redoable.value);
  }

  private move(by: number, over: Step | undefined): Step | undefined {
    if (!over || this.isTrying.value) return undefined;
    this.history.value = { ...this.history.value, now: this.history.value.now + by };
    return over;
  }
}
