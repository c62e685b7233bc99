export { BadFile, damaged } from "./bad-file.ts";
export { FORMAT_VERSIONS } from "./envelope.ts";
export { unpack } from "./packing.ts";
export * from "./portable-code.ts";
export {
  headingOf,
  type Part,
  partsOf,
  programmeOf,
  type Recording,
  type RecordingHeading,
  readLog,
  readRecording,
  readReel,
  writeRecording,
} from "./recording.ts";
export { takeOver, type Verdict, verify } from "./rerun.ts";
export { gameNamed } from "./revival.ts";
export * from "./save.ts";
export type { StoredSetup } from "./shapes.ts";
