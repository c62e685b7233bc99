import type { Happening } from "@formicary/protocol";
import type { ColonyEvent, Foe } from "@formicary/protocol/colony";
import { isWithin } from "../camera.ts";
import type { Shot } from "../layer.ts";
import { ramp, TURN } from "../paint/blend.ts";
import { chance } from "../paint/noise.ts";
import { fillOval, type Pen } from "../paint/pen.ts";
import type { Spot } from "../stage.ts";

interface Death extends Spot {
  of: Foe;
  tick: number;
  /** In seconds. */
  age: number;
}

const LASTS_SECONDS = 3;
const MOST_DEATHS = 60;
const STAINS: Record<Foe, { colour: string; radius: number }> = {
  ant: { colour: "#8a1c10", radius: 0.8 },
  raider: { colour: "#efe0b4", radius: 0.9 },
  spider: { colour: "#4c5c28", radius: 1.6 },
  beetle: { colour: "#2c6c64", radius: 1.6 },
};

function victimOf(event: ColonyEvent): Foe | undefined {
  if (event.kind === "killed") return event.creature;
  return event.kind === "died" && event.cause === "combat" ? "ant" : undefined;
}

/** The brief marks that deaths in a fight leave. */
export class Remains {
  deaths: Death[] = [];
  private lastTick?: number;

  clear(): void {
    this.deaths = [];
    this.lastTick = undefined;
  }

  /** Goes by ticks, since a keyframe gives old events new keys. What came before the first call is not shown. */
  take(events: readonly Happening<ColonyEvent>[], nest: number | undefined): void {
    const since = this.lastTick ?? Infinity;
    this.lastTick = events.at(-1)?.event.tick ?? -1;
    for (const { event } of events) {
      const of = victimOf(event);
      if (!of || event.tick <= since || event.nest !== nest) continue;
      this.deaths.push({ of, x: event.x + 0.5, y: event.y + 0.5, tick: event.tick, age: 0 });
    }
    this.deaths = this.deaths.slice(-MOST_DEATHS);
  }

  advance(seconds: number): void {
    for (const death of this.deaths) death.age += seconds;
    this.deaths = this.deaths.filter(({ age }) => age < LASTS_SECONDS);
  }

  draw({ pen, box, camera, idleSeconds }: Shot): void {
    for (const { of, x, y, tick, age } of this.deaths) {
      if (!isWithin(box, x, y, 4)) continue;
      const radius = Math.max(STAINS[of].radius, 3 / camera.scale);
      pen.save();
      pen.translate(x, y);
      pen.scale(radius, radius);
      pen.globalAlpha = 0.8 * (1 - ramp(age, LASTS_SECONDS / 2, LASTS_SECONDS));
      drawStain(pen, STAINS[of].colour, tick + Math.floor(x));
      if (age < 0.5 && idleSeconds > 0) drawPuff(pen, age * 2);
      pen.restore();
    }
  }
}

/** A splash, with a pale cross on it. */
function drawStain(pen: Pen, colour: string, seed: number): void {
  fillOval(pen, colour, 0, 0, 0.72, 0.58, seed);
  for (let drop = 0; drop < 7; drop++) {
    const angle = ((drop + chance(seed, drop, 1)) / 7) * TURN;
    const out = 0.6 + chance(seed, drop, 2) * 0.6;
    fillOval(pen, colour, Math.cos(angle) * out, Math.sin(angle) * out, 0.42 - out * 0.24, 0.1, angle);
  }
  for (const angle of [TURN / 8, -TURN / 8]) fillOval(pen, "#fff6e2", 0, 0, 0.48, 0.08, angle);
}

function drawPuff(pen: Pen, along: number): void {
  pen.globalAlpha = 1 - along;
  pen.beginPath();
  pen.arc(0, 0, 0.6 + Math.sqrt(along) * 1.5, 0, TURN);
  pen.strokeStyle = "#f6e4bc";
  pen.lineWidth = 0.3 * (1 - along);
  pen.stroke();
}
