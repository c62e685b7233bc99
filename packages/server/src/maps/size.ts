import type { ColonyMap } from "@formicary/protocol/colony";

/** With the brood. A map that has no colonies has none. */
export function startingAnts({ colonies = [] }: Partial<ColonyMap>): number {
  return colonies
    .flatMap(({ ants, brood }) => [...Object.values(ants), brood])
    .reduce((total, count) => total + count, 0);
}

/** Of the surface and every nest. */
export function cellsOf({ surface, colonies = [] }: Partial<ColonyMap>): number {
  const spaces = [...(surface ? [surface] : []), ...colonies.map(({ nest }) => nest)];
  return spaces.reduce((total, { width, height }) => total + width * height, 0);
}
