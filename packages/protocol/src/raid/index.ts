export * from "./commands.ts";
export * from "./map.ts";
export * from "./reach.ts";
export * from "./rules.ts";
export * from "./views.ts";
export * from "./words.ts";
