import { checkMap, didYouMean, type MapCheck, quote, spelt } from "@formicary/mapkit";
import { type MapFile, rulesSchema, TIMELINES } from "@formicary/protocol/colony";
import { BadBatch } from "./bad-batch.ts";

const NAMES = [...Object.keys(rulesSchema.shape), ...TIMELINES];

export type Value = number | boolean | string;

/** One value for each rule or timeline that is varied. */
export type Setting = Record<string, Value>;

export interface Sweep {
  name: string;
  values: Value[];
}

/** Finds the rule or timeline that is meant. Its values are for the map's checks to judge. */
export function sweepOf(typed: string, values: Value[]): Sweep {
  const bare = typed.replace(/^(rules|timelines)\./i, "");
  const name = spelt(bare, NAMES);
  if (name) return { name, values };
  const fix = didYouMean(bare, NAMES) ?? `Use one of ${NAMES.join(", ")}.`;
  throw new BadBatch(`There is no rule or timeline ${quote(typed)}. ${fix}`);
}

/** Every combination, with the last sweep changing fastest. */
export function combine(sweeps: Sweep[]): Setting[] {
  return sweeps.reduce<Setting[]>(
    (settings, { name, values }) =>
      settings.flatMap((setting) => values.map((value) => ({ ...setting, [name]: value }))),
    [{}],
  );
}

export function settingName(setting: Setting): string {
  return Object.entries(setting)
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");
}

/**
 * The map as if its file had been edited. It starts from the file and not from the filled map, because
 * some defaults follow from the rules: food that does not regrow brings no starting pile.
 */
export function mapWith(file: MapFile, defaultName: string, setting: Setting): MapCheck {
  const rules: Setting = { ...file.rules };
  const timelines: Setting = { ...file.timelines };
  for (const [name, value] of Object.entries(setting)) (name in timelines ? timelines : rules)[name] = value;
  return checkMap({ ...file, rules, timelines }, defaultName);
}
