export { type Command, commandSchema } from "./commands.ts";
export * from "./map.ts";
export * from "./views.ts";
export * from "./words.ts";
