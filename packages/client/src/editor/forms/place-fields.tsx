import type { JSX } from "preact";
import { sizeOf } from "../map/space.ts";
import { listOf, type Ref } from "../map/things.ts";
import type { EditorProps } from "../state/editor.ts";
import { NumberField } from "./field.tsx";

/** The cell that a thing stands on. */
export function PlaceFields({ editor, at }: EditorProps & { at: Ref }): JSX.Element {
  const thing = listOf(editor.map, at)[at.place];
  const { width, height } = sizeOf(editor.map, at.space);
  return (
    <>
      <NumberField
        label="x"
        value={thing.x}
        range={{ least: 0, most: width - 1, whole: true }}
        onSet={(x): void => editor.change(at, { x })}
      />
      <NumberField
        label="y"
        value={thing.y}
        range={{ least: 0, most: height - 1, whole: true }}
        onSet={(y): void => editor.change(at, { y })}
      />
    </>
  );
}
