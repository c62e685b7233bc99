// For editors, which hold maps that are not yet sound.
import { type ColonyMap, type MapFile, mapFileSchema } from "@formicary/protocol/colony";
import { fillMap } from "./checks/fill-map.ts";
import { type Naming, nameColonies } from "./checks/names.ts";
import { Report } from "./report.ts";

/** Fills in a draft's defaults in spite of its errors. Nothing if its surface or a nest cannot be read. */
export function fillDraft(draft: MapFile, defaultName = ""): ColonyMap | undefined {
  const map = fillMap(draft, defaultName, new Report());
  return map?.colonies.every(({ nest }) => nest.width > 0) ? map : undefined;
}

/** The name and the player that one more colony would be given. */
export function spareNaming(colonies: MapFile["colonies"]): Naming {
  const file = mapFileSchema.parse({ colonies: [{ x: 0, y: 0 }] });
  return nameColonies({ ...file, colonies: [...colonies, ...file.colonies] }, new Report())[colonies.length];
}
