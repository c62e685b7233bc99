export * from "./batch/index.ts";
export { readCommandFile, type TimedCommand } from "./command-file.ts";
export { checkMapArgument, SHIPPED_MAPS } from "./map-argument.ts";
export { readInput } from "./read-input.ts";
export { Run } from "./run.ts";
export { BrokenInvariant, firstOpenTick, type Plan, playRun, simulate } from "./simulate.ts";
export * from "./tournament/index.ts";
