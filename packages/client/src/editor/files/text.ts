import { writeMap } from "@formicary/mapkit";
import { type ColonyMap, mapFileSchema } from "@formicary/protocol/colony";

/** Keys go in the schema's order, so equal maps give equal bytes however they were arrived at. */
export function textOf(map: ColonyMap): string {
  return writeMap(mapFileSchema.safeParse(map).data ?? map);
}
