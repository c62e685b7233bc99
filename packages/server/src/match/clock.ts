/** The time of what is not due. */
export const NEVER = Number.POSITIVE_INFINITY;

/** Real time, in milliseconds. Tests bring their own. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels. After 0 ms, messages and other matches still get their turn first. */
  after(delayMs: number, action: () => void): () => void;
}

export const realClock: Clock = {
  now: (): number => performance.now(),
  after(delayMs: number, action: () => void): () => void {
    if (delayMs <= 0) {
      const immediate = setImmediate(action);
      return (): void => clearImmediate(immediate);
    }
    const timeout = setTimeout(action, Math.ceil(delayMs));
    return (): void => clearTimeout(timeout);
  },
};
