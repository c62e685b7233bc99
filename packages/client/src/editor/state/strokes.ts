// What the tool in hand does, whether a mouse, a finger or the keys lead it.
import { type ColonyMap, MAP_DEFAULTS } from "@formicary/protocol/colony";
import { batch } from "@preact/signals";
import { compact } from "../../page/device.ts";
import { tell, warn } from "../../page/notice.tsx";
import type { Spot } from "../../stage/stage.ts";
import { blankMap } from "../map/blank.ts";
import { painted, withDrawnNest } from "../map/painting.ts";
import { isInside, nearestInside, sizeOf } from "../map/space.ts";
import { areaOf, boxSpans, covers, lineSpans, ovalSpans, patchSpans, type Span } from "../map/spans.ts";
import { added, changed, isAt, listOf, type Ref, type Sort, sortsIn, type Thing } from "../map/things.ts";
import type { Editor } from "./editor.ts";
import { BRUSH, materialsName } from "./palette.ts";

const FIRST_AMOUNTS = { pile: MAP_DEFAULTS.startingPile, find: 50 };

export interface Stroke {
  move(cell: Spot): void;
  finish(): void;
  abandon(): void;
}

/** Where a tool is put down. */
export interface Touch {
  cell: Spot;
  /** How many cells it may be from what it means. */
  slack: number;
}

/** About as far as it is drawn from its cell. */
export function reachOf(sort: Sort, thing: Thing): number {
  if (!("amount" in thing)) return { colony: 3, creature: 2 }[sort as string] ?? 0.8;
  return Math.min(3.4, 0.7 + 0.3 * thing.amount ** 0.34) * (sort === "find" ? 0.65 : 1);
}

export function thingAt({ map, space: { value: space } }: Editor, { cell, slack }: Touch): Ref | undefined {
  let nearest: Ref | undefined;
  let least = Infinity;
  for (const sort of sortsIn(space)) {
    listOf(map, { space, sort }).forEach((thing, place) => {
      const gap = Math.hypot(thing.x - cell.x, thing.y - cell.y);
      if (gap >= least || gap > Math.max(slack, reachOf(sort, thing))) return;
      [nearest, least] = [{ space, sort, place }, gap];
    });
  }
  return nearest;
}

/** Nothing if there is nothing to drag there. */
export function beginStroke(editor: Editor, touch: Touch): Stroke | undefined {
  const { id } = editor.tool.value;
  const size = editor.brushSize.value;
  const { cell: start } = touch;
  if (id === "line") return paintStroke(editor, start, (to) => lineSpans(start, to, size));
  if (id === "box") return paintStroke(editor, start, (to) => boxSpans(start, to));
  if (id === "oval") return paintStroke(editor, start, (to) => ovalSpans(start, to));
  if (id === "brush") return paintStroke(editor, start, (to, last) => lineSpans(last, to, size), true);
  const ref = id === "fill" || id === "pick" ? undefined : thingAt(editor, touch);
  return ref && dragThing(editor, ref, start);
}

export function tap(editor: Editor, touch: Touch): void {
  const { id } = editor.tool.value;
  const { cell } = touch;
  if (id === "select") inspect(editor, thingAt(editor, touch));
  else if (id === "brush" || id === "line" || id === "box" || id === "oval")
    beginStroke(editor, touch)?.finish();
  else if (!isInside(sizeOf(editor.map, editor.space.value), cell)) warn("That is off the map.");
  else if (id === "fill") paintStroke(editor, cell, () => patchSpans(editor.rows.value, cell)).finish();
  else if (id === "pick") pick(editor, cell);
  else if (id === "store") stock(editor, cell);
  else place(editor, id, cell);
}

export function pick(editor: Editor, { x, y }: Spot): void {
  const symbol = editor.rows.value[y]?.[x];
  if (symbol === undefined) return;
  editor.dip(materialsName(editor.space.value), symbol);
  if (editor.tool.value.id === "pick") editor.takeUp(BRUSH);
}

/** On a phone the colony's form would cover the map, so it waits to be asked for. */
export function inspect(editor: Editor, ref: Ref | undefined): void {
  editor.select(ref);
  if (ref?.sort === "colony" && !compact.value) editor.tab.value = "Colonies";
}

function paintStroke(
  editor: Editor,
  start: Spot,
  shape: (to: Spot, last: Spot) => Span[],
  builds = false,
): Stroke {
  const { map: before, draft } = editor;
  const [space, mirror] = [editor.space.value, editor.mirror.value];
  const symbol = editor.swatches.value[materialsName(space)];
  let [map, last] = [before, start];
  const move = (to: Spot): void => {
    map = painted(builds ? map : before, space, shape(to, last), symbol, mirror);
    last = to;
    draft.try(map);
  };
  move(start);
  return {
    move: (to): void => void (isAt(to, last) || move(to)),
    finish(): void {
      editor.commit("painting", map);
      noteDrawing(editor, before);
    },
    abandon: (): void => draft.try(undefined),
  };
}

function noteDrawing({ map, space: { value: space } }: Editor, before: ColonyMap): void {
  if (space === "surface" || before.colonies[space].nest.rows || !map.colonies[space].nest.rows) return;
  tell("This is now a drawn nest.");
}

function dragThing(editor: Editor, ref: Ref, start: Spot): Stroke {
  const { map: before, draft } = editor;
  const home = listOf(before, ref)[ref.place];
  let map = before;
  inspect(editor, ref);
  return {
    move({ x, y }): void {
      const to = nearestInside(sizeOf(before, ref.space), {
        x: home.x + x - start.x,
        y: home.y + y - start.y,
      });
      map = isAt(to, home) ? before : changed(before, ref, to, editor.mirror.value);
      draft.try(map);
    },
    finish: (): void => void editor.commit(`moving a ${ref.sort}`, map),
    abandon: (): void => draft.try(undefined),
  };
}

function place(editor: Editor, sort: Exclude<Sort, "store">, { x, y }: Spot): void {
  const listed = { space: editor.space.value, sort };
  const there = listOf(editor.map, listed).findIndex((thing) => isAt(thing, { x, y }));
  if (there >= 0) inspect(editor, { ...listed, place: there });
  else if (sort === "colony") put(editor, editor.map, sort, { ...blankMap().colonies[0], x, y });
  else {
    const kind = editor.swatches.value[sort];
    // Pile after pile is as large as the one before.
    const last =
      editor.selected.value?.sort === sort && listOf(editor.map, listed)[editor.selected.value.place];
    const amount =
      sort === "creature" ? {} : { amount: last && "amount" in last ? last.amount : FIRST_AMOUNTS[sort] };
    put(editor, editor.map, sort, { x, y, ...amount, kind } as Thing);
  }
}

function stock(editor: Editor, cell: Spot): void {
  const { map: before } = editor;
  const [space, rows] = [editor.space.value, editor.rows.value];
  if (space === "surface" || rows[cell.y][cell.x] !== "S") {
    warn("Food is stocked in a store. Press one, or paint one first.");
    return;
  }
  const room = patchSpans(rows, cell);
  const there = before.colonies[space].nest.stores.findIndex((store) => covers(room, store));
  if (there >= 0) {
    editor.select({ space, sort: "store", place: there });
    return;
  }
  const { food, nest } = before.colonies[space];
  const { foodPerCell } = before.rules;
  const held = nest.stores.reduce((sum, store) => sum + store.food, food);
  const spare = (rows.join("").split("S").length - 1) * foodPerCell - held;
  const store = { ...cell, food: Math.max(0, Math.min(spare, (areaOf(room) * foodPerCell) >> 1)) };
  put(editor, withDrawnNest(before, space, editor.mirror.value), "store", store);
  noteDrawing(editor, before);
}

function put(editor: Editor, map: ColonyMap, sort: Sort, thing: Thing): void {
  const listed = { space: editor.space.value, sort };
  const place = listOf(map, listed).length;
  batch(() => {
    if (editor.commit(`placing a ${sort}`, added(map, listed, thing, editor.mirror.value))) {
      inspect(editor, { ...listed, place });
    }
  });
}
