import { SPREADS, type StructureKind, type UnitKind } from "@formicary/protocol/raid";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { penOf } from "../../stage/paint/pen.ts";
import { drawAnt } from "./stage/ants.ts";
import { drawBuilding, drawSentry } from "./stage/buildings.ts";
import { drawWalls } from "./stage/walls.ts";

const PIXELS = 96;

const isStructure = (kind: string): kind is StructureKind => kind in SPREADS;

/** As she or it is drawn on the field. */
export function Portrait({ kind }: { kind: UnitKind | StructureKind }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const pen = penOf(canvas.current);
    const scale = PIXELS / (isStructure(kind) ? 2 * SPREADS[kind] + 2 : 1.25);
    pen.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2);
    if (!isStructure(kind)) {
      pen.rotate(-0.8);
      drawAnt(pen, kind, 0.1, 0);
      return;
    }
    const structure = { kind, level: 3, health: 1, x: -0.5, y: -0.5 };
    if (kind === "wall") drawWalls(pen, [structure]);
    else drawBuilding(pen, structure);
    drawSentry(pen, structure, -0.8, 0);
  }, [kind]);
  return <canvas ref={canvas} class="portrait" width={PIXELS} height={PIXELS} />;
}
