export { jobBadge } from "./badges.ts";
export { Fog, SURFACE_FOG } from "./fog/fog.ts";
export { createNestStage } from "./nest/nest-stage.ts";
export { type PlayerStyle, playerStyle } from "./players.ts";
export type { Marks, NestScene, Overlay, Pixel, Spot, Stage, SurfaceScene } from "./stage.ts";
export { createSurfaceStage } from "./surface/surface-stage.ts";
