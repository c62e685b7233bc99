// `formicary/sdk`. Whatever is exported here must go on working in every later release.
export type {
  Answer,
  ChatLine,
  CreatedMatch,
  Crowd,
  Grid,
  MapListing,
  MatchListing,
  NewMatch,
  Refusal,
  Roster,
  View,
} from "@formicary/protocol";
export type {
  Bot,
  BotView,
  ColonyEvent,
  ColonyFacts,
  Command,
  Figures,
  Layers,
  NestView,
  Outcome,
  Overview,
  OwnColony,
  Question,
  ScentView,
  SurfaceView,
} from "@formicary/protocol/colony";
export {
  antsOf,
  creaturesOf,
  Ground,
  isOpen,
  Plan,
  pilesOf,
  planOf,
  Sight,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";
export { createMatch, describeServer, listMaps, listMatches } from "./api.ts";
export type { Access } from "./call.ts";
export { type ConnectOptions, connect } from "./connect.ts";
export type { Connection } from "./connection.ts";
export { RefusedError } from "./refused-error.ts";
export {
  deleteReplay,
  describeReplay,
  downloadReplay,
  fetchProgramme,
  fetchReel,
  listReplays,
  listScores,
  pinReplay,
  takeOverReplay,
  uploadReplay,
} from "./replays.ts";
export { type BotOptions, runBot } from "./run-bot.ts";
export {
  createResumeCode,
  deleteAnySave,
  deleteSave,
  downloadSave,
  enterResumeCode,
  listAllSaves,
  listSaves,
  loadSave,
  saveMatch,
  uploadSave,
} from "./saves.ts";
