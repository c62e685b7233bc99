import { type ColonyMap, type MapFile, mapFileSchema } from "@formicary/protocol/colony";
import { fillMap } from "../checks/fill-map.ts";
import { drawSurface } from "../picture/draw-map.ts";
import { counted } from "../wording.ts";
import { type MapKind, type Measures, sum } from "./kind.ts";

export const colonyMaps: MapKind<MapFile, ColonyMap> = {
  schema: mapFileSchema,
  fill: fillMap,
  goal,
  contents: (map) => [
    `${map.surface.width} x ${map.surface.height}`,
    counted(map.colonies.length, "colony", "colonies"),
    counted(measure(map).players, "player"),
    counted(map.surface.food.length, "pile"),
  ],
  measure,
  draw: drawSurface,
};

function goal({ mode, objectives, timeLimit, colonies, teams }: ColonyMap): string {
  if (objectives.length > 0) {
    const limit = timeLimit === undefined ? "" : ` in ${counted(timeLimit, "minute")}`;
    const waves = mode === "survival" ? ", against waves" : "";
    return `Meet ${counted(objectives.length, "objective")}${limit}${waves}`;
  }
  if (mode === "survival") return "Survive the waves, for a score";
  if (mode === "versus") {
    const limit = timeLimit === undefined ? "" : `, or lead after ${counted(timeLimit, "minute")}`;
    return `Kill your rivals' queens${limit}`;
  }
  const sides = new Set(colonies.map(({ player }) => teams.find((team) => team.includes(player)) ?? player));
  return sides.size > 1 ? "Outlast your rivals" : "An endless sandbox";
}

function measure({ surface, colonies, creatures }: ColonyMap): Measures {
  const nests = colonies.map(({ nest }) => nest);
  return {
    players: new Set(colonies.map(({ player }) => player)).size,
    side: Math.max(surface.width, surface.height),
    cells: sum([surface, ...nests].map(({ width, height }) => width * height)),
    ants: sum(colonies.flatMap(({ ants, brood }) => [...Object.values(ants), brood])),
    colonies: colonies.length,
    items: surface.food.length + creatures.length + sum(nests.map(({ buried }) => buried.length)),
  };
}
