/** An entry for each frame that a page drew. */
export interface Frames {
  /** Milliseconds since the one before. */
  gaps: number[];
  /** In view, on the surface and in the nest together. */
  ants: number[];
  walking: number[];
}

/** The cells of the ants of one space, and where in the window it is drawn. */
export interface Herd {
  left: number;
  /** Pixels to a cell. */
  scale: number;
  x: number[];
  y: number[];
}
