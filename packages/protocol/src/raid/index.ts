export * from "./commands.ts";
export {
  FIELD_LEGEND,
  groundRows,
  type Level,
  RAID_LIMITS,
  type RaidMap,
  raidMapSchema,
  wallsIn,
} from "./map.ts";
export * from "./reach.ts";
export * from "./rules.ts";
export * from "./views.ts";
export * from "./words.ts";
