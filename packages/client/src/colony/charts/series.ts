import type { History, MatchResults, PlayerResult } from "@formicary/protocol/colony";
import { playerStyle } from "../../stage/players.ts";

const MOST_ROWS = 12;
const DASHES = [[], [6, 3], [1.5, 3], [8, 3, 1.5, 3]];
const MEASURES: Record<keyof PlayerResult["series"], string> = {
  score: "Score",
  ants: "Ants",
  warriors: "Warriors",
  stored: "Food stored",
  kills: "Rival ants killed",
};

export interface Series {
  name: string;
  colour: string;
  /** Lengths of dash and gap, so that lines differ by more than colour. */
  dash: number[];
  /** A glyph for the line's end. */
  marking?: string;
  filled?: boolean;
  values: number[];
}

export interface Chart {
  title: string;
  series: Series[];
}

export function chartsOf({ ants, stored, capacity, deaths }: History): Chart[] {
  return [
    {
      title: "Population",
      series: [{ name: "Ants", colour: "#9fdb7c", dash: [], filled: true, values: ants }],
    },
    {
      title: "Food",
      series: [
        { name: "Stored", colour: "#f2cf4d", dash: [], filled: true, values: stored },
        { name: "Capacity", colour: "#cfc1ab", dash: [5, 4], values: capacity },
      ],
    },
    {
      title: "Deaths so far",
      series: [
        { name: "Fights", colour: "#ff9478", dash: [], values: deaths.combat },
        { name: "Hunger", colour: "#f2cf4d", dash: [5, 4], values: deaths.starvation },
        { name: "Age", colour: "#9cc4ec", dash: [1.5, 3], values: deaths.age },
      ],
    },
  ];
}

/** One chart for each measure, with a line for each player. */
export function matchChartsOf({ players }: MatchResults, nameOf: (player: number) => string): Chart[] {
  return Object.entries(MEASURES).map(([measure, title]) => ({
    title,
    series: players.map(({ player, series }) => {
      const { colour, marking } = playerStyle(player);
      const values = series[measure as keyof typeof MEASURES];
      return { name: nameOf(player), colour, marking, dash: DASHES[player % DASHES.length], values };
    }),
  }));
}

/** The last sample is taken as the match ends, which may be short of a whole step. */
export function matchTimesOf({ seconds, players }: MatchResults, endSeconds: number): number[] {
  return players[0].series.score.map((_, sample, all) =>
    sample === all.length - 1 && endSeconds > (sample - 1) * seconds
      ? Math.min(endSeconds, sample * seconds)
      : sample * seconds,
  );
}

/** When each sample was taken, in game seconds. */
export function timesOf({ startSeconds, seconds, ants }: History): number[] {
  return ants.map((_, sample) => startSeconds + sample * seconds);
}

/** Few enough samples to read as a table: evenly spaced, with the first and the last. */
export function tabledSamples(count: number): number[] {
  const stride = Math.ceil((count - 1) / (MOST_ROWS - 1));
  return [...Array(count).keys()].filter((sample) => sample === count - 1 || sample % stride === 0);
}
