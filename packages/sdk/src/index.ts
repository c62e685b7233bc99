export {
  createMatch,
  describeServer,
  endMatch,
  enterPassword,
  listAllMatches,
  listMaps,
  listMatches,
} from "./api.ts";
export type { Access } from "./call.ts";
export { type ConnectOptions, connect } from "./connect.ts";
export type { Connection } from "./connection.ts";
export type { ConnectionEvents, Status } from "./events.ts";
export * from "./maps.ts";
export type { PlaybackClock } from "./playback/clock.ts";
export { Playback, type PlaybackEvents, type PlaybackOptions } from "./playback/playback.ts";
export { RefusedError } from "./refused-error.ts";
export * from "./replays.ts";
export { runBot } from "./run-bot.ts";
export * from "./saves.ts";
