export { BadFile, damaged } from "./bad-file.ts";
export { FORMAT_VERSIONS } from "./envelope.ts";
export { unpack } from "./packing.ts";
export * from "./portable-code.ts";
export * from "./recording.ts";
export { playOn, takeOver, type Verdict, verify } from "./rerun.ts";
export { type Catalogue, gameNamed } from "./revival.ts";
export * from "./save.ts";
export type { StoredSetup } from "./shapes.ts";
