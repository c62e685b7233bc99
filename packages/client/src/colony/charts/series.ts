import type { History } from "@formicary/protocol/colony";

const MOST_ROWS = 12;

export interface Series {
  name: string;
  colour: string;
  /** Lengths of dash and gap, so that lines differ by more than colour. */
  dash: number[];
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

/** When each sample was taken, in game seconds. */
export function timesOf({ startSeconds, seconds, ants }: History): number[] {
  return ants.map((_, sample) => startSeconds + sample * seconds);
}

/** Few enough samples to read as a table: evenly spaced, with the first and the last. */
export function tabledSamples(count: number): number[] {
  const stride = Math.ceil((count - 1) / (MOST_ROWS - 1));
  return [...Array(count).keys()].filter((sample) => sample === count - 1 || sample % stride === 0);
}
