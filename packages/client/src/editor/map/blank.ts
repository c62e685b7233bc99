import { checkMap } from "@formicary/mapkit";
import type { ColonyMap } from "@formicary/protocol/colony";
import type { Size } from "./space.ts";

export const FIRST_SIZE: Size = { width: 96, height: 72 };

/** Bare ground, and one colony that stands clear of every mirror's line. */
export function blankMap({ width, height }: Size = FIRST_SIZE): ColonyMap {
  const { map, errors } = checkMap({
    surface: { width, height },
    colonies: [{ x: width >> 2, y: height >> 2 }],
  });
  if (!map) throw new Error(errors[0].message);
  return map;
}
