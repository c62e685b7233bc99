import type { RaidEvent } from "@formicary/protocol/raid";
import type { Shot } from "../../../stage/layer.ts";
import { TURN } from "../../../stage/paint/blend.ts";
import { chance } from "../../../stage/paint/noise.ts";
import { fillOval, glow } from "../../../stage/paint/pen.ts";
import type { Spot } from "../../../stage/stage.ts";
import { ACID, BALM } from "./shots.ts";

const STYLES: Record<RaidEvent["kind"], { cloud: string; bits: string; seconds: number }> = {
  released: { cloud: "#f0d9a8", bits: "#b9824a", seconds: 0.4 },
  fell: { cloud: "#4a1a10", bits: "#7a2412", seconds: 0.8 },
  razed: { cloud: "#ecd2a0", bits: "#7c4422", seconds: 1.1 },
  burst: { cloud: "#ffb03a", bits: "#ff5a1e", seconds: 0.8 },
  volley: { cloud: ACID, bits: ACID, seconds: 0.7 },
  rage: { cloud: "#ff5a3c", bits: "#ff5a3c", seconds: 0.6 },
  heal: { cloud: BALM, bits: BALM, seconds: 0.9 },
};
const MOST_BURSTS = 80;

interface Burst extends Spot {
  kind: RaidEvent["kind"];
  radius: number;
  age: number;
}

/** Clouds and flying earth, for a moment after each event. */
export class Bursts {
  private all: Burst[] = [];

  add(kind: RaidEvent["kind"], { x, y }: Spot, spread: number): void {
    this.all = [...this.all, { kind, x, y, radius: spread + 1, age: 0 }].slice(-MOST_BURSTS);
  }

  clear(): void {
    this.all = [];
  }

  draw({ pen, elapsed, idleSeconds }: Shot): void {
    for (const burst of this.all) {
      const { kind, x, y, radius } = burst;
      const { cloud, bits, seconds } = STYLES[kind];
      const share = burst.age / seconds;
      const reach = radius * (1 - (1 - share) ** 3 * 0.7);
      pen.globalAlpha = 1 - share * share;
      const stops = [
        [0, `${cloud}dd`],
        [0.65, `${cloud}88`],
        [1, `${cloud}00`],
      ] as const;
      fillOval(pen, glow(pen, x, y, reach, stops), x, y, reach, reach);
      // Nothing flies for someone who prefers reduced motion.
      for (let bit = 0; idleSeconds > 0 && bit < 4 + radius * 8; bit++) {
        const luck = (salt: number): number => chance(bit, Math.round(x * 7 + y * 131), salt);
        const [angle, out] = [luck(1) * TURN, reach * (0.4 + luck(2))];
        const [size, lift] = [0.06 + luck(3) * 0.12, Math.sin(share * Math.PI) * luck(4) * radius * 0.6];
        fillOval(
          pen,
          bits,
          x + Math.cos(angle) * out,
          y + Math.sin(angle) * out - lift,
          size * 1.4,
          size,
          angle,
        );
      }
      burst.age += elapsed;
    }
    this.all = this.all.filter(({ kind, age }) => age < STYLES[kind].seconds);
  }
}
