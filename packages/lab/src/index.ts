export { readCommandFile, type TimedCommand } from "./command-file.ts";
export { BrokenInvariant, type Plan, simulate } from "./simulate.ts";
