import type { ColonyMap } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import type { Mirror } from "../map/mirror.ts";
import type { Space } from "../map/space.ts";
import type { Ref } from "../map/things.ts";
import type { Editor } from "../state/editor.ts";
import type { Problems } from "../worker/jobs.ts";

/** All that the canvas shows. */
export interface Scene {
  map: ColonyMap;
  space: Space;
  rows: readonly string[];
  /** A stroke is under way. */
  trying: boolean;
  plain: boolean;
  mirror: Mirror;
  problems: Problems;
  selected?: Ref;
  cursor?: Spot;
  /** In cells across. */
  cursorSize: number;
}

export function sceneOf(editor: Editor): Scene {
  const { id } = editor.tool.value;
  return {
    map: editor.draft.shown.value,
    space: editor.space.value,
    rows: editor.rows.value,
    trying: editor.draft.isTrying.value,
    plain: editor.plain.value,
    mirror: editor.mirror.value,
    problems: editor.verdict.problems.value,
    selected: editor.selected.value,
    cursor: editor.cursor.value,
    cursorSize: id === "brush" || id === "line" ? editor.brushSize.value : 1,
  };
}
