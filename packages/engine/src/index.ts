export * from "./game.ts";
export * from "./grid.ts";
export * from "./hash.ts";
export * from "./match.ts";
export * from "./random.ts";
export * from "./shapes.ts";
export * from "./snapshot.ts";
export * from "./table.ts";
