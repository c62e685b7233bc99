// A thread of a batch. It plays one run at a time, by the same code as `simulate`.
import { workerData } from "piscina";
import { simulate } from "../simulate.ts";
import { Curve } from "./curve.ts";
import type { FinishedRun, PlannedRun } from "./plan.ts";
import type { Groundwork } from "./play.ts";
import { mapWith, settingName } from "./settings.ts";

export default async function playOne({ seed, setting }: PlannedRun): Promise<FinishedRun> {
  const { file, name, ticks } = workerData as Groundwork;
  const { map } = mapWith(file, name, setting);
  if (!map) throw new Error(`The map cannot be played with ${settingName(setting)}`);
  const curve = new Curve();
  const summary = await simulate({ map, seed, ticks, curve });
  return { seed, setting, summary, samples: curve.samples };
}
