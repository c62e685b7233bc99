import { clamp } from "./paint/blend.ts";
import type { Pixel, Spot } from "./stage.ts";

/** In cells. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const CLOSEST_SCALE = 64;
/** A tiny world is not blown up past this to fill the canvas. */
export const CLOSEST_FIT = 28;
const GLIDE_SECONDS = 0.25;

export function isWithin(box: Box, x: number, y: number, margin: number): boolean {
  return x > box.left - margin && x < box.right + margin && y > box.top - margin && y < box.bottom + margin;
}

/** Which part of a world a canvas shows. It may be aimed before either one's size is known. */
export class Camera {
  /** The spot in the middle of the canvas. */
  x = 0;
  y = 0;
  /** In CSS pixels. */
  width = 0;
  height = 0;
  private world?: Box;

  /**
   * @param scale CSS pixels to a cell.
   * @param anchor What stays put when the canvas is resized, or is taller than the world.
   */
  constructor(
    public scale: number,
    private readonly anchor: "middle" | "top",
  ) {}

  /** The cells in view. */
  get box(): Box {
    const across = this.width / 2 / this.scale;
    const down = this.height / 2 / this.scale;
    return { left: this.x - across, top: this.y - down, right: this.x + across, bottom: this.y + down };
  }

  resize(width: number, height: number): void {
    if (this.anchor === "top" && this.height > 0) this.y += (height - this.height) / 2 / this.scale;
    this.width = width;
    this.height = height;
    this.settle();
  }

  keepWithin(world: Box, scale = this.scale): void {
    this.world = world;
    this.scale = scale;
    this.settle();
  }

  centreOn({ x, y }: Spot): void {
    this.x = x;
    this.y = y;
    this.settle();
  }

  /** Closes part of the way to a spot, the same in a second however many frames that has. */
  glideTowards({ x, y }: Spot, seconds: number): void {
    const share = 1 - Math.exp(-seconds / GLIDE_SECONDS);
    // Creeping up on someone who stands still would have the ground drawn afresh on every frame.
    if (Math.hypot(x - this.x, y - this.y) * this.scale < 1) return;
    this.centreOn({ x: this.x + (x - this.x) * share, y: this.y + (y - this.y) * share });
  }

  /** Moves the picture by so many pixels, as a drag does. */
  panBy(left: number, top: number): void {
    this.centreOn({ x: this.x - left / this.scale, y: this.y - top / this.scale });
  }

  zoomAt(pixel: Pixel, factor: number): void {
    const held = this.spotAt(pixel);
    this.scale = this.allowed(this.scale * factor);
    const moved = this.pixelOf(held);
    this.panBy(pixel.left - moved.left, pixel.top - moved.top);
  }

  spotAt({ left, top }: Pixel): Spot {
    return {
      x: this.x + (left - this.width / 2) / this.scale,
      y: this.y + (top - this.height / 2) / this.scale,
    };
  }

  pixelOf({ x, y }: Spot): Pixel {
    return {
      left: (x - this.x) * this.scale + this.width / 2,
      top: (y - this.y) * this.scale + this.height / 2,
    };
  }

  private allowed(scale: number): number {
    if (!this.world || this.width === 0) return this.scale;
    const { left, top, right, bottom } = this.world;
    const whole = Math.min(this.width / (right - left), this.height / (bottom - top), CLOSEST_FIT);
    return clamp(scale, whole, CLOSEST_SCALE);
  }

  private settle(): void {
    if (!this.world || this.width === 0) return;
    const { left, top, right, bottom } = this.world;
    this.scale = this.allowed(this.scale);
    const across = this.width / 2 / this.scale;
    const down = this.height / 2 / this.scale;
    this.x = right - left > across * 2 ? clamp(this.x, left + across, right - across) : (left + right) / 2;
    if (bottom - top > down * 2) this.y = clamp(this.y, top + down, bottom - down);
    else this.y = this.anchor === "top" ? top + down : (top + bottom) / 2;
  }
}
