import { CannotGenerate, checkMap, generateMap, type MapRequest } from "@formicary/mapkit";
import type { Problem } from "@formicary/protocol";
import type { ColonyMap } from "@formicary/protocol/colony";
import { type Reading, readFiles, remark } from "../files/reading.ts";

export interface Problems {
  errors: Problem[];
  warnings: Problem[];
}

/** What takes long enough on a large map to stall a brush. */
export const JOBS = {
  check(map: ColonyMap): Problems {
    const { errors, warnings } = checkMap(map);
    return { errors, warnings };
  },
  read: readFiles,
  generate(request: MapRequest): Reading {
    try {
      const { map, errors } = checkMap(generateMap(request));
      return { map, problems: errors };
    } catch (error) {
      if (!(error instanceof CannotGenerate)) throw error;
      return { problems: [remark(error.message)] };
    }
  },
};
export type Jobs = typeof JOBS;
