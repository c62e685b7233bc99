import { Ground } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { penOf } from "../../stage/paint/pen.ts";
import { paintLand } from "../../stage/surface/land.ts";

const [CELLS, TILES, TILE_PIXELS] = [64, 8, 160];

/** A clearing in the grass, behind the board. It is painted a little at a time, so that no key has to wait for it. */
export function Meadow(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return undefined;
    const pen = penOf(canvas.current);
    const cells = new Uint8Array(CELLS * CELLS).map((_, cell) => {
      const [x, y] = [cell % CELLS, Math.floor(cell / CELLS)];
      if (Math.hypot(x - 7, y - 21) < 2.6 || Math.hypot(x - 57, y - 42) < 3.2) return Ground.Rock;
      return Math.abs(x - CELLS / 2) < 17 + Math.sin(y / 4 + (x >> 5)) * 3 ? Ground.Earth : Ground.Grass;
    });
    const side = CELLS / TILES;
    let timer = 0;
    function paint(tile: number): void {
      const [across, down] = [tile % TILES, Math.floor(tile / TILES)];
      const patch = { left: across * side, top: down * side, side, pixels: TILE_PIXELS };
      const picture = paintLand(patch, { width: CELLS, height: CELLS, cells });
      if (!picture) return;
      pen.drawImage(picture, across * TILE_PIXELS, down * TILE_PIXELS);
      timer = setTimeout(() => paint(tile + 1));
    }
    paint(0);
    return (): void => clearTimeout(timer);
  }, []);
  return (
    <canvas ref={canvas} class="scent-meadow" width={TILES * TILE_PIXELS} height={TILES * TILE_PIXELS} />
  );
}
