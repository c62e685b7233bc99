import type { Spot } from "../../stage/stage.ts";

/** The cells that a round brush has passed over, joined side to side however fast it moved. */
export class Stroke {
  private readonly painted = new Map<number, Spot>();
  private at: Spot;

  constructor(
    private readonly bounds: { width: number; height: number },
    private readonly radius: number,
    start: Spot,
  ) {
    this.at = { x: Math.floor(start.x), y: Math.floor(start.y) };
    this.dab();
  }

  get cells(): Spot[] {
    return [...this.painted.values()];
  }

  /** Steps along one axis at a time, because ants cannot cut a corner. */
  extendTo(spot: Spot): void {
    const across = Math.floor(spot.x) - this.at.x;
    const down = Math.floor(spot.y) - this.at.y;
    const [columns, rows] = [Math.abs(across), Math.abs(down)];
    for (let column = 0, row = 0; column < columns || row < rows; ) {
      if ((column + 0.5) * rows < (row + 0.5) * columns) {
        column++;
        this.at.x += Math.sign(across);
      } else {
        row++;
        this.at.y += Math.sign(down);
      }
      this.dab();
    }
  }

  private dab(): void {
    const { at, radius, bounds } = this;
    const span = Math.floor(radius);
    for (let y = Math.max(0, at.y - span); y <= Math.min(bounds.height - 1, at.y + span); y++) {
      for (let x = Math.max(0, at.x - span); x <= Math.min(bounds.width - 1, at.x + span); x++) {
        if (Math.hypot(x - at.x, y - at.y) <= radius) this.painted.set(y * bounds.width + x, { x, y });
      }
    }
  }
}
