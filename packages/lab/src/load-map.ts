import { checkMap, type MapCheck } from "@formicary/mapkit";
import type { Problem } from "@formicary/protocol";
import type { ColonyMap, MapSource } from "@formicary/protocol/colony";
import { checkMapArgument } from "./map-argument.ts";

export class BadMap extends Error {
  constructor(readonly problems: Problem[]) {
    const lines = problems.map(({ path, line, message }) =>
      [line && `line ${line}`, path, message].filter(Boolean).join(": "),
    );
    super(`The map cannot be played.\n${lines.join("\n")}`);
  }
}

/** From a file's path, a shipped map's name, or a map as a value. Rejects with a `BadMap`. */
export async function loadMap(source: string | MapSource): Promise<ColonyMap> {
  const check =
    typeof source === "string" ? ((await checkMapArgument(source, "colony")) as MapCheck) : checkMap(source);
  if (!check.ok) throw new BadMap(check.errors);
  return check.map;
}
