import { flies, isHero, type RaidFacts, type Unit } from "@formicary/protocol/raid";
import type { Shot } from "../../../stage/layer.ts";
import { TURN } from "../../../stage/paint/blend.ts";
import { chance } from "../../../stage/paint/noise.ts";
import { fillOval } from "../../../stage/paint/pen.ts";
import type { Spot } from "../../../stage/stage.ts";
import { drawAnt, LOOKS } from "./ants.ts";

/** How far up the picture a flyer is from her shadow, in cells. */
const ALTITUDE = 0.7;

export interface Figure extends Spot {
  id: number;
  unit: Unit;
  angle: number;
  /** Cells walked, which moves her legs. */
  walked: number;
  /** Where she is gliding, and how fast in cells a second. */
  goal: Spot;
  speed: number;
}

/** The ants as they are drawn: between cells, and each a little off the middle so that a crowd shows as one. */
export class Troupe {
  readonly figures = new Map<number, Figure>();

  take({ units, rules, rageTicks }: RaidFacts, cut: boolean): void {
    for (const id of this.figures.keys()) if (cut || !(id in units)) this.figures.delete(id);
    for (const [key, unit] of Object.entries(units)) {
      const id = Number(key);
      const stray = isHero(unit.kind) ? 0 : 1.1;
      const goal = {
        x: unit.x + 0.5 + (chance(id, 0, 1) - 0.5) * stray,
        y: unit.y + 0.5 + (chance(id, 0, 2) - 0.5) * stray - (flies(unit.kind) ? ALTITUDE : 0),
      };
      const figure = this.figures.get(id) ?? { id, ...goal, angle: (unit.facing * TURN) / 8, walked: 0 };
      const speed = rules[unit.kind].speed * (rageTicks > 0 ? 2 : 1);
      this.figures.set(id, { ...figure, unit, goal, speed });
    }
  }

  advance(seconds: number): void {
    for (const figure of this.figures.values()) {
      const [across, down] = [figure.goal.x - figure.x, figure.goal.y - figure.y];
      const left = Math.hypot(across, down);
      // She hurries if she has fallen behind, as in a fast replay.
      const gone = Math.min(left, seconds * figure.speed * Math.max(0.9, left / 1.5));
      if (left > 0)
        Object.assign(figure, { x: figure.x + (across * gone) / left, y: figure.y + (down * gone) / left });
      figure.walked += gone;
      const turn = ((((figure.unit.facing * TURN) / 8 - figure.angle) % TURN) + TURN * 1.5) % TURN;
      figure.angle += (turn - TURN / 2) * Math.min(1, seconds * 16);
    }
  }

  draw({ pen, seconds, idleSeconds }: Shot, inTheAir: boolean, enraged: boolean): void {
    for (const { id, unit, x, y, angle, walked } of this.figures.values()) {
      if (flies(unit.kind) !== inTheAir) continue;
      const { length } = LOOKS[unit.kind];
      const drop = inTheAir ? ALTITUDE : 0.12;
      fillOval(pen, "#24120838", x + drop * 0.5, y + drop, length * 0.45, length * 0.2, angle);
      if (enraged) fillOval(pen, "#ff4a2040", x, y, length * 0.62, length * 0.62);
      pen.save();
      pen.globalAlpha = unit.hidden ? 0.55 : 1;
      pen.translate(x, y);
      pen.rotate(angle);
      if (unit.hitting && unit.kind !== "medic") pen.translate(Math.sin(seconds * 32 + id) * 0.12, 0);
      pen.scale(length, length);
      drawAnt(pen, unit.kind, inTheAir ? 0 : (walked * 0.7) % 1, Math.sin(idleSeconds * 50 + id));
      pen.restore();
    }
  }
}
