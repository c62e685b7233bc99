import type { Problem } from "@formicary/protocol";
import { batch } from "@preact/signals";
import { compact } from "../../page/device.ts";
import { nearestInside, sizeOf } from "../map/space.ts";
import { colonyRef, listOf, type Ref } from "../map/things.ts";
import type { Editor, Tab } from "./editor.ts";
import { SELECT } from "./palette.ts";

const TABS: Record<string, Tab> = {
  colonies: "Colonies",
  mode: "Goal",
  teams: "Goal",
  objectives: "Goal",
  timeLimit: "Goal",
  timelines: "Rules",
  rules: "Rules",
};

function refOf(path: string): Ref | undefined {
  const [, list, place] = /^(surface\.food|creatures)\[(\d+)]/.exec(path) ?? [];
  if (list)
    return { space: "surface", sort: list === "creatures" ? "creature" : "pile", place: Number(place) };
  const [, colony, part, entry] = /^colonies\[(\d+)](?:\.nest\.(buried|stores)\[(\d+)])?/.exec(path) ?? [];
  if (part)
    return { space: Number(colony), sort: part === "buried" ? "find" : "store", place: Number(entry) };
  return colony ? colonyRef(Number(colony)) : undefined;
}

/** Goes to a problem's cell, or else to its field. */
export function visitProblem(editor: Editor, problem: Problem): void {
  const { path } = problem;
  const ref = refOf(path);
  const thing = ref && listOf(editor.map, ref)[ref.place];
  const onCard = ref && ref.sort !== "colony";
  const cell = problem.cell ?? (onCard ? thing : undefined);
  const inNest = ref?.sort === "colony" && path.includes(".nest") && !problem.cell;
  batch(() => {
    editor.enter(
      problem.cell
        ? (problem.cell.nest ?? "surface")
        : inNest
          ? ref.place
          : (ref?.space ?? editor.space.value),
    );
    editor.select(ref);
    // The next drag is meant to move the thing, and not to paint round it.
    if (ref && cell) editor.takeUp(SELECT);
    if (cell) {
      // What lies off the map is looked for at the edge.
      editor.cursor.value = nearestInside(sizeOf(editor.map, editor.space.value), cell);
      editor.aim.value = { cell: editor.cursor.value };
    }
    const onCanvas = cell !== undefined || path.endsWith(".rows");
    if (onCanvas && compact.value) editor.tab.value = undefined;
    else if (!onCard) editor.tab.value = TABS[path.split(/\W/)[0]] ?? "Map";
    if (!onCanvas) editor.sought.value = path;
  });
}
