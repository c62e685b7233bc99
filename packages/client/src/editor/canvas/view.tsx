import "./view.css";
import { effect, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { listOf } from "../map/things.ts";
import type { EditorProps } from "../state/editor.ts";
import { materialsName, PALETTES } from "../state/palette.ts";
import { thingAt } from "../state/strokes.ts";
import { Easel } from "./easel.ts";
import { sceneOf } from "./scene.ts";
import { steerByKeys, steerByPointer } from "./steering.ts";

const ZOOM = shortcut("Looking", "Zoom in or out", "+", "=", "-");
const WHOLE = shortcut("Looking", "Show the whole map", "0");
const PAN = shortcut("Looking", "Hold to drag the view", " ");
const PLAIN = shortcut("Looking", "Show plain cells", "g");
const ZOOM_STEP = 1.5;

/** The canvas, with the controls that say how it is looked at. */
export function View({ editor }: EditorProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const easel = useRef<Easel>(null);
  const panning = useSignal(false);

  useLayoutEffect(() => {
    const element = frame.current;
    const canvas = element?.querySelector("canvas");
    if (!element || !canvas) return undefined;
    const made = new Easel(canvas);
    easel.current = made;
    const stops = [
      effect(() => made.show(sceneOf(editor))),
      editor.aim.subscribe((aim) => {
        made.show(sceneOf(editor));
        if (!aim?.cell) return made.showAll();
        made.lookAt(aim.cell);
        element.focus();
      }),
      steerByPointer(element, editor, made, () => panning.value),
      steerByKeys(element, editor, made),
      (): void => made.dispose(),
    ];
    return (): void => {
      for (const stop of stops) stop();
    };
  }, [editor]);

  const zoom = (factor: number): void => easel.current?.zoomAt(easel.current.middle, factor);
  const showAll = (): void => easel.current?.showAll();
  const togglePlain = (): void => {
    editor.plain.value = !editor.plain.value;
  };
  const setPanning = (on: boolean) => (): void => {
    panning.value = on;
  };
  useShortcut(ZOOM, (key) => zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP));
  useShortcut(WHOLE, showAll);
  useShortcut(PLAIN, togglePlain);
  useShortcut(PAN, setPanning(true), setPanning(false));

  return (
    <>
      <div
        ref={frame}
        class="easel"
        data-tool={panning.value ? "pan" : editor.tool.value.id}
        role="application"
        aria-label="The map. Arrow keys move a cursor, and Enter uses the tool in hand."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys of its own.
        tabIndex={0}
        // A field must give up its text before a press selects something else, and a finger moves the focus late.
        onPointerDown={({ currentTarget }): void => currentTarget.focus()}
        // The click that follows a tap would land on the card that the tap has just opened.
        onTouchEnd={(event): unknown => event.cancelable && event.preventDefault()}
      >
        <canvas />
      </div>
      <Readout editor={editor} />
      <div class="panel row looking">
        <Control
          class="quiet zoom"
          label="Zoom out"
          tip="Zoom out (-)"
          onPress={(): void => zoom(1 / ZOOM_STEP)}
        >
          <Icon name="minus" />
        </Control>
        <Control class="quiet zoom" label="Zoom in" tip="Zoom in (+)" onPress={(): void => zoom(ZOOM_STEP)}>
          <Icon name="plus" />
        </Control>
        <Control class="quiet" label="Show the whole map" tip="Show the whole map (0)" onPress={showAll}>
          <Icon name="whole" />
        </Control>
        <Control
          class="quiet"
          label="Plain cells"
          tip="Plain cells (G)"
          pressed={editor.plain.value}
          onPress={togglePlain}
        >
          <Icon name="grid" />
        </Control>
      </div>
    </>
  );
}

function Readout({ editor }: EditorProps): JSX.Element {
  const [cell, rows, space] = [editor.cursor.value, editor.rows.value, editor.space.value];
  const symbol = cell && rows[cell.y]?.[cell.x];
  const material = PALETTES[materialsName(space)].find(({ value }) => value === symbol);
  const ref = cell && thingAt(editor, { cell, slack: 0 });
  const thing = ref && listOf(editor.map, ref)[ref.place];
  const isStarter = space !== "surface" && !editor.draft.shown.value.colonies[space].nest.rows;
  return (
    <p class="readout" role="status">
      {cell && material ? (
        <>
          <b>
            {cell.x}, {cell.y}
          </b>{" "}
          {material.name}
          {thing && ` · ${"name" in thing ? thing.name : "kind" in thing ? thing.kind : "stocked"}`}
        </>
      ) : (
        `${rows[0].length} × ${rows.length} cells${isStarter ? " · a sketch of a starter nest" : ""}`
      )}
    </p>
  );
}
