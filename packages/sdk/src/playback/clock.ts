/** Real time, in milliseconds. */
export interface PlaybackClock {
  now(): number;
  /** Returns a way to call it off. */
  after(milliseconds: number, act: () => void): () => void;
}

export const WALL_CLOCK: PlaybackClock = {
  now: () => performance.now(),
  after(milliseconds, act): () => void {
    const timer = setTimeout(act, milliseconds);
    return (): void => clearTimeout(timer);
  },
};
