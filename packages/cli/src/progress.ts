import { Presets, SingleBar } from "cli-progress";

export interface Progress {
  reach(done: number): void;
  /** Takes the bar off the screen. */
  stop(): void;
}

/** A bar on standard error, and only where that is a terminal. `unit` is what is counted. */
export function showProgress(total: number, unit: string, done = 0): Progress {
  const bar = new SingleBar(
    {
      format: `{bar} {percentage}% · {value} of {total} ${unit} · {eta_formatted} left`,
      barsize: 24,
      etaBuffer: 50,
      clearOnComplete: true,
      // It cuts a long line itself, where turning wrapping off would outlast a command that is killed.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, done);
  return { reach: (count) => bar.update(count), stop: () => bar.stop() };
}
