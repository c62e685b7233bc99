export * from "./frames/feed.ts";
export * from "./frames/frame.ts";
export * from "./frames/mirror.ts";
export {
  addMember,
  type Crowd,
  EMPTY_VIEW,
  emptyCrowd,
  type Grid,
  type Happening,
  type OpenCrowd,
  type View,
} from "./frames/view.ts";
export * from "./http.ts";
export * from "./limits.ts";
export { type Allegiance, STRENGTHS, type Starter, type Strength } from "./lineup.ts";
export { type GameMap, MAP_VERSION } from "./map-heading.ts";
export * from "./new-save.ts";
export * from "./owner.ts";
export * from "./recording.ts";
export * from "./refusal.ts";
export * from "./replays.ts";
export * from "./roster.ts";
export * from "./saves.ts";
export * from "./speed.ts";
export * from "./wire.ts";
