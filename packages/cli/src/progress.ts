import cliProgress from "cli-progress";

const { Format, Presets, SingleBar } = cliProgress;

export interface Progress {
  reach(done: number): void;
  /** Takes the bar off the screen. */
  stop(): void;
}

/** A bar on standard error, and only where that is a terminal. `unit` is what is counted. */
export function showProgress(total: number, unit: string, done = 0): Progress {
  const counted = `{bar} {percentage}% · {value} of {total} ${unit}`;
  const bar = new SingleBar(
    {
      // No time can be foretold until something has been done.
      format: (options, params, payload): string =>
        Format.Formatter(
          { ...options, format: params.value > done ? `${counted} · {eta_formatted} left` : counted },
          params,
          payload,
        ),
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
