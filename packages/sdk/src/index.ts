export {
  createMatch,
  describeServer,
  endMatch,
  enterPassword,
  listAllMatches,
  listMaps,
  listMatches,
} from "./api.ts";
export { type ConnectOptions, connect } from "./connect.ts";
export type { Connection } from "./connection.ts";
export type { Status } from "./events.ts";
export * from "./maps.ts";
export { Playback } from "./playback/playback.ts";
export { RefusedError } from "./refused-error.ts";
export * from "./replays.ts";
export { runBot } from "./run-bot.ts";
export * from "./saves.ts";
