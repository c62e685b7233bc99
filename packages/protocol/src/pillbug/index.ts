export * from "./commands.ts";
export * from "./court.ts";
export { floorOf, isOnLeaf, launch, leafPlace, SEGMENTS } from "./leaf.ts";
export * from "./map.ts";
export * from "./measures.ts";
export * from "./step.ts";
export * from "./views.ts";
export { bricksUnder, wavesSoFar } from "./wall.ts";
