// What the threads of `Packer` can do. Arguments and results must be able to cross threads.
export { readSave, writeSave } from "@formicary/archive";
export * from "../replays/tasks.ts";
export { mapTextOf } from "../saves/exporting.ts";
export { fileSave } from "../saves/filing.ts";
export { vetSave } from "../saves/vetting.ts";
