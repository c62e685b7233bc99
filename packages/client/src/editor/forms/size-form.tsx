import { STARTER_NEST } from "@formicary/protocol/colony";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Picker } from "../../page/setting.tsx";
import { resized } from "../map/resizing.ts";
import { type Size, type Space, sizeOf } from "../map/space.ts";
import type { EditorProps } from "../state/editor.ts";
import { NumberField, whenSound } from "./field.tsx";
import { RANGES } from "./ranges.ts";

const ANCHORS = {
  Middle: { x: 0.5, y: 0.5 },
  "Top left": { x: 0, y: 0 },
  "Top right": { x: 1, y: 0 },
  "Bottom left": { x: 0, y: 1 },
  "Bottom right": { x: 1, y: 1 },
};
type Anchor = keyof typeof ANCHORS;
/** A nest hangs from its entrance. */
const NEST_ANCHOR = { x: 0.5, y: 0 };

/** Resizing can cut things off, so it waits for a press of its own. */
export function SizeForm({ editor, space }: EditorProps & { space: Space }): JSX.Element {
  const { width, height } = sizeOf(editor.map, space);
  const wanted = useSignal<Size>({ width, height });
  const anchor = useSignal<Anchor>("Middle");
  const want = (change: Partial<Size>): void => {
    wanted.value = { ...wanted.peek(), ...change };
  };
  useLayoutEffect(() => want({ width, height }), [width, height]);

  const isStarter = space !== "surface" && !editor.map.colonies[space].nest.rows;
  const range = space === "surface" ? RANGES.surfaceSide : RANGES.nestSide;
  const path = space === "surface" ? space : `colonies[${space}].nest`;
  const differs = (): boolean => wanted.value.width !== width || wanted.value.height !== height;
  function resize(): void {
    if (!differs()) return;
    const still = space === "surface" ? ANCHORS[anchor.value] : NEST_ANCHOR;
    if (editor.selected.value?.sort !== "colony") editor.select(undefined);
    editor.commit("resizing", resized(editor.map, space, wanted.value, still, editor.mirror.value));
  }

  return (
    <form class="fields" onSubmit={whenSound(resize)}>
      <NumberField
        label="Width"
        path={`${path}.width`}
        value={wanted.value.width}
        range={isStarter ? { ...range, least: STARTER_NEST.leastWidth } : range}
        onSet={(width): void => want({ width })}
      />
      <NumberField
        label="Height"
        path={`${path}.height`}
        value={wanted.value.height}
        range={isStarter ? { ...range, least: STARTER_NEST.leastHeight } : range}
        onSet={(height): void => want({ height })}
      />
      {space === "surface" && (
        <div class="entry">
          <span>What stays put</span>
          <Picker
            label="What stays put"
            value={anchor.value}
            values={Object.keys(ANCHORS) as Anchor[]}
            nameOf={String}
            onSet={(picked): void => {
              anchor.value = picked;
            }}
          />
        </div>
      )}
      <button type="submit" class={differs() ? "primary" : undefined}>
        Resize
      </button>
    </form>
  );
}
