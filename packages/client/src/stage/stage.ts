import type { Pace } from "@formicary/protocol";
import type { NestView, Overview, ScentView, SurfaceView } from "@formicary/protocol/colony";

/** In CSS pixels from the canvas's top left corner. */
export interface Pixel {
  left: number;
  top: number;
}

/** In cells, with fractions: the middle of cell 3, 4 is 3.5, 4.5. */
export interface Spot {
  x: number;
  y: number;
}

export interface Scene {
  overview: Overview;
  pace: Pace;
  /** When this changes, the scene does not follow on from the last. */
  cuts?: number;
}

export interface SurfaceScene extends Scene {
  surface: SurfaceView;
  scent?: ScentView;
}

export interface NestScene extends Scene {
  nest: NestView;
}

/** What the player is doing, drawn over the world. */
export interface Marks {
  /** Ant ids. */
  selected: ReadonlySet<number>;
  /** A box being dragged round ants. */
  box?: { from: Pixel; to: Pixel };
  /** Whole cells under a brush stroke that the server has yet to answer. */
  stroke?: { cells: readonly Spot[]; erasing: boolean };
  /** Where the tool in hand would act, with its reach in cells. */
  cursor?: Spot & { radius: number };
  /** The flag that is being inspected. */
  flag?: { colony: number; id: number };
  /** The id of the creature that is being inspected. */
  creature?: number;
}

/** What is drawn over the world to explain it. */
export type Overlay = "scent" | "jobs" | "plans";

/** One canvas that shows one space. It draws itself on every animation frame, and takes no input. */
export interface Stage<Shown> {
  /** Call whenever a frame has arrived. Another nest than the last resets the camera. */
  show(scene: Shown): void;
  mark(marks: Marks): void;
  overlay(shown: ReadonlySet<Overlay>): void;
  /** A short ripple, to show that an order was heard or refused. */
  ripple(spot: Spot, refused: boolean): void;

  panBy(left: number, top: number): void;
  zoomAt(pixel: Pixel, factor: number): void;
  centreOn(spot: Spot): void;
  spotAt(pixel: Pixel): Spot;
  pixelOf(spot: Spot): Pixel;

  /** These go by where ants are drawn, which is between cells while they walk. They deal in ids. */
  antAt(pixel: Pixel): number | undefined;
  antsBetween(from: Pixel, to: Pixel): number[];
  spotOfAnt(id: number): Spot | undefined;
  creatureAt(pixel: Pixel): number | undefined;
  spotOfCreature(id: number): Spot | undefined;
  /** Keeps the camera gliding after an ant whenever she is in this space, until called with none. */
  follow(ant: number | undefined): void;

  /** Calls back after each drawing, so that labels can keep their place. Returns a way to stop. */
  afterDrawing(listener: () => void): () => void;
  dispose(): void;
}
