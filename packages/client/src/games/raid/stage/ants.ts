import { Burden } from "@formicary/protocol/colony";
import { flies, type UnitKind } from "@formicary/protocol/raid";
import { Build } from "../../../stage/ants/anatomy.ts";
import { drawBody, drawWings } from "../../../stage/ants/body.ts";
import { type Coat, plainCoat } from "../../../stage/ants/coats.ts";
import type { Pen } from "../../../stage/paint/pen.ts";

interface Look {
  coat: Coat;
  build: Build;
  /** In cells. */
  length: number;
  burden?: Burden;
}

/** No two differ by colour alone. */
export const LOOKS: Record<UnitKind, Look> = {
  raider: { coat: plainCoat("#b8381c"), build: Build.Warrior, length: 1.6 },
  spitter: { coat: plainCoat("#7a2c16", "#b9dc3c"), build: Build.Worker, length: 1.55 },
  mimic: { coat: plainCoat("#8c6fc4", "#e6dcf7"), build: Build.Worker, length: 1.55, burden: Burden.Grubs },
  winged: { coat: plainCoat("#d9531e"), build: Build.Warrior, length: 1.9 },
  bomber: { coat: plainCoat("#33406e"), build: Build.Worker, length: 1.6, burden: Burden.Fruit },
  medic: { coat: plainCoat("#4fae7a", "#fbf7ee"), build: Build.Queen, length: 2.1 },
  major: { coat: plainCoat("#9c1f14", "#4a120c"), build: Build.Warrior, length: 2.9 },
  queen: { coat: plainCoat("#8a2414", "#a6d832"), build: Build.Queen, length: 3.1 },
};

/** One unit long, at the origin, facing right. `beat` runs from -1 to 1. */
export function drawAnt(pen: Pen, kind: UnitKind, stride: number, beat: number): void {
  const { coat, build, burden = Burden.None } = LOOKS[kind];
  drawBody(pen, coat, build, burden, stride);
  if (flies(kind)) drawWings(pen, "#eaf4ff8c", beat);
  if (kind !== "medic") return;
  pen.fillStyle = "#1f8a52";
  pen.fillRect(-0.36, -0.03, 0.22, 0.06);
  pen.fillRect(-0.28, -0.11, 0.06, 0.22);
}
