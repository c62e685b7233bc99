import {
  type Batch,
  FIGURES,
  type FinishedRun,
  type Journal,
  type Sample,
  type Setting,
  settingName,
} from "@formicary/lab";
import { counted } from "@formicary/mapkit";
import { CAUSES_OF_DEATH, type Summary } from "@formicary/protocol/colony";
import { clock } from "../summary-lines.ts";

/** The runs of one setting, as one player had them. There is at least one. */
export interface Group {
  name: string;
  player: string;
  /** The player's place in a summary's `players`. */
  seat: number;
  /** Their samples hold only this player's colonies. */
  runs: FinishedRun[];
}

export interface Results {
  batch: Batch;
  /** The names of the rules and timelines. */
  varied: string[];
  /** Those that have finished, in the batch's order. */
  runs: FinishedRun[];
  /** By setting, and then by player. */
  groups: Group[];
}

/** Something to compare settings by, added up over a sample's colonies. */
export interface Measure {
  title: string;
  of(sample: Sample): number;
}

export const MEASURES: Measure[] = [
  measure("Ants", "ants"),
  measure("Brood", "brood"),
  measure("Food stored", "stored"),
  measure("Food delivered", "delivered"),
  measure("Cells dug", "dug"),
  measure("Deaths", ...CAUSES_OF_DEATH.map((cause) => `deaths.${cause}`)),
];

function measure(title: string, ...figures: string[]): Measure {
  const places = figures.map((figure) => FIGURES.indexOf(figure));
  const ofColony = (colony: number[]): number => places.reduce((sum, place) => sum + colony[place], 0);
  return { title, of: ({ colonies }) => colonies.reduce((sum, colony) => sum + ofColony(colony), 0) };
}

export function atEnd(measure: Measure, { samples }: FinishedRun): number {
  return measure.of(samples[samples.length - 1]);
}

export function resultsOf(batch: Batch, journal: Journal): Results {
  const runs = batch.runs.flatMap((planned) => {
    const finished = journal.find(planned);
    // The journal's setting may list the same values in another order.
    return finished ? [{ ...finished, ...planned }] : [];
  });
  const groups = batch.settings.flatMap((setting) =>
    groupsOf(
      settingName(setting),
      runs.filter((run) => run.setting === setting),
    ),
  );
  return { batch, varied: batch.sweeps.map(({ name }) => name), runs, groups };
}

function groupsOf(setting: string, runs: FinishedRun[]): Group[] {
  const players = runs[0]?.summary.players ?? [];
  return players.map(({ name: player }, seat) => ({
    name: [setting, players.length > 1 && player].filter(Boolean).join(": ") || "The map as it is",
    player,
    seat,
    runs: runs.map((run) => shareOf(player, run)),
  }));
}

function shareOf(player: string, run: FinishedRun): FinishedRun {
  const isTheirs = (_: number[], place: number): boolean => run.summary.colonies[place].player === player;
  return {
    ...run,
    samples: run.samples.map(({ tick, colonies }) => ({ tick, colonies: colonies.filter(isTheirs) })),
  };
}

export function playerCount({ runs }: Results): number {
  return runs[0].summary.players.length;
}

export function summariesOf({ varied, runs }: Results): (Summary & { varied?: Setting })[] {
  return runs.map(({ summary, setting }) => (varied.length > 0 ? { ...summary, varied: setting } : summary));
}

export function endedEarly({ batch, runs }: Results): number {
  return runs.filter(({ summary }) => summary.tick < batch.ticks).length;
}

/** As in "40 runs of 10:00 in game time, seeds 1 to 20". */
export function scopeOf(results: Results): string {
  const { seeds, ticks } = results.batch;
  const early = endedEarly(results);
  const note = early > 0 ? ` (${early} ended sooner)` : "";
  const range = seeds.length > 1 ? `seeds ${seeds[0]} to ${seeds.at(-1)}` : `seed ${seeds[0]}`;
  return `${counted(results.runs.length, "run")} of ${clock(ticks)} in game time${note}, ${range}`;
}
