export { readCommandFile, type TimedCommand } from "./command-file.ts";
export { Run } from "./run.ts";
export { BrokenInvariant, firstOpenTick, type Plan, playRun, simulate } from "./simulate.ts";
