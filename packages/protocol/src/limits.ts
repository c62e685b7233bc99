/** The most that any map or match may hold. */
export const LIMITS = {
  surfaceSide: 1024,
  nestSide: 256,
  players: 16,
  colonies: 64,
  ants: 250_000,
  creatures: 2000,
  mapBytes: 16 * 1024 * 1024,
  mapDepth: 32,
  nameLength: 60,
  chatLength: 300,
  timelineRate: 8,
  slowestSpeed: 0.25,
  fastestSpeed: 64,
} as const;
