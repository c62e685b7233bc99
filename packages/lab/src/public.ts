// `formicary/sim`. Whatever is exported here must go on working in every later release.
export { BadFile } from "@formicary/archive";
export type {
  Bot,
  BotView,
  ColonyMap,
  Command,
  Layers,
  MapSource,
  Outcome,
} from "@formicary/protocol/colony";
export { BadMap, loadMap } from "./load-map.ts";
export { Simulation } from "./simulation.ts";
