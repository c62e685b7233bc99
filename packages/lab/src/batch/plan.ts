import type { ColonyMap, MapFile, Summary } from "@formicary/protocol/colony";
import { BadBatch } from "./bad-batch.ts";
import type { Sample } from "./curve.ts";
import { combine, mapWith, type Setting, type Sweep, settingName } from "./settings.ts";

const MOST_SETTINGS = 256;
const MOST_RUNS = 10_000;
/** Every colony's curve is held in memory until the results are written. */
const MOST_CURVES = 20_000;

interface BatchRequest {
  file: MapFile;
  /** The file as it is played when nothing is varied. */
  map: ColonyMap;
  ticks: number;
  seeds: number[];
  sweeps: Sweep[];
}

export interface PlannedRun {
  seed: number;
  setting: Setting;
}

export interface FinishedRun extends PlannedRun {
  summary: Summary;
  samples: Sample[];
}

export interface Batch extends BatchRequest {
  settings: Setting[];
  /** By seed, and then by setting. */
  runs: PlannedRun[];
  /** Those that the settings add to the map's own. */
  warnings: string[];
}

/** Lists the runs, and puts every setting through the map's checks. Throws a `BadBatch`. */
export function planBatch(request: BatchRequest): Batch {
  const { file, map, seeds, sweeps } = request;
  checkSize(request);
  const known = new Set(mapWith(file, map.name, {}).warnings.map(({ message }) => message));
  const warnings: string[] = [];
  const names = new Set<string>();

  const settings = combine(sweeps).map((typed): Setting => {
    const checked = mapWith(file, map.name, typed);
    if (!checked.ok) {
      const [{ path, message }] = checked.errors;
      throw new BadBatch(`With ${settingName(typed)}: ${path}: ${message}`);
    }
    // As the map spells them, so that "firstqueen" and "firstQueen" are one setting.
    const played: Setting = { ...checked.map.rules, ...checked.map.timelines };
    const setting = Object.fromEntries(sweeps.map(({ name }) => [name, played[name]]));
    const name = settingName(setting);
    if (names.has(name)) throw new BadBatch(`The setting ${name} comes up twice. Give each value once.`);
    names.add(name);
    for (const { path, message } of checked.warnings) {
      if (!known.has(message)) warnings.push(`With ${name}: ${path}: ${message}`);
      known.add(message);
    }
    return setting;
  });

  const runs = seeds.flatMap((seed) => settings.map((setting) => ({ seed, setting })));
  return { ...request, settings, runs, warnings };
}

function checkSize({ map, seeds, sweeps }: BatchRequest): void {
  const repeated = sweeps.find(({ name }, place) => sweeps.findIndex((other) => other.name === name) < place);
  if (repeated) throw new BadBatch(`${repeated.name} is varied twice. Put all its values in one list.`);

  const settings = sweeps.reduce((count, { values }) => count * values.length, 1);
  if (settings > MOST_SETTINGS)
    throw new BadBatch(
      `That is ${settings} settings, past the limit of ${MOST_SETTINGS}. Vary fewer values.`,
    );

  const runs = settings * seeds.length;
  const most = Math.min(MOST_RUNS, Math.floor(MOST_CURVES / map.colonies.length));
  const where = most < MOST_RUNS ? ` for a map of ${map.colonies.length} colonies` : "";
  if (runs > most)
    throw new BadBatch(`That is ${runs} runs, past the limit of ${most}${where}. Use fewer seeds or values.`);
}
