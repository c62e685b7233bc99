import { measureMap } from "@formicary/mapkit";
import type { Pulse } from "../messages.ts";
import type { NewPlan } from "../plan.ts";

/** About as many as fill one thread at 1×. It only has to serve until the first measurements. */
const ANTS_TO_A_THREAD = 200_000;
const LEAST_LOAD = 0.002;
/** Land takes memory too, however few walk on it. */
const CELLS_TO_AN_ANT = 20;
/** A load counts once it has lasted this many pulses, so that warming up or one slow second moves nothing. */
const PULSES = 5;
/** A match that has been moved stays for this many. */
const SETTLING_PULSES = 60;

/** What one match asks of the server: guessed from its map at first, and then measured. */
export class Weight {
  ants: number;
  load: number;
  private readonly cells: number;
  private latest: number[] = [];
  private unsettledFor = PULSES;

  constructor({ map, speed }: Pick<NewPlan, "map" | "speed">) {
    ({ ants: this.ants, cells: this.cells } = measureMap(map));
    this.load = speed === "max" ? 1 : LEAST_LOAD + (this.ants * speed) / ANTS_TO_A_THREAD;
  }

  /** What it counts as, towards the limit on ants. */
  get size(): number {
    return Math.max(this.ants, Math.ceil(this.cells / CELLS_TO_AN_ANT));
  }

  get mayMove(): boolean {
    return this.unsettledFor <= 0;
  }

  measure({ load, population }: Pick<Pulse, "load" | "population">): void {
    this.ants = population;
    this.latest = [...this.latest, load].slice(-PULSES);
    this.unsettledFor--;
    if (this.latest.length === PULSES) this.load = Math.min(...this.latest);
  }

  noteMove(): void {
    this.unsettledFor = SETTLING_PULSES;
  }
}
