export { BadBatch } from "./bad-batch.ts";
export { Curve, FIGURES, figuresOf, type Sample } from "./curve.ts";
export { Journal } from "./journal.ts";
export { type Batch, type FinishedRun, type PlannedRun, planBatch } from "./plan.ts";
export { type FailedRun, playBatch } from "./play.ts";
export { type Setting, type Sweep, settingName, sweepOf } from "./settings.ts";
