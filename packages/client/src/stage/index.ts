export { jobBadge } from "./badges.ts";
export { Fog, SURFACE_FOG } from "./fog/fog.ts";
export { createNestStage } from "./nest/nest-stage.ts";
export { playerStyle } from "./players.ts";
export type { Overlay, Spot } from "./stage.ts";
export { createSurfaceStage } from "./surface/surface-stage.ts";
