export * from "./commands.ts";
export * from "./court.ts";
export * from "./leaf.ts";
export * from "./map.ts";
export * from "./measures.ts";
export * from "./step.ts";
export * from "./views.ts";
export * from "./wall.ts";
