import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { NumberField, whenSound } from "../forms/field.tsx";
import { RANGES } from "../forms/ranges.ts";
import { blankMap, FIRST_SIZE } from "../map/blank.ts";
import type { Size } from "../map/space.ts";
import { freshVersion } from "../state/draft.ts";
import type { EditorProps } from "../state/editor.ts";
import { Generating } from "./generating.tsx";

export function NewMap({ editor }: EditorProps): JSX.Element {
  return (
    <>
      <BareGround editor={editor} />
      <Generating editor={editor} />
      {editor.draft.step.value.edited && (
        <p class="soft">“{editor.map.name}” stays among your drafts, under Open.</p>
      )}
    </>
  );
}

function BareGround({ editor }: EditorProps): JSX.Element {
  const size = useSignal(FIRST_SIZE);
  const want = (change: Partial<Size>): void => {
    size.value = { ...size.value, ...change };
  };
  function start(): void {
    editor.replace(freshVersion(blankMap(size.value)));
    editor.dialog.value = undefined;
  }
  return (
    <form class="fields" aria-label="Bare ground" onSubmit={whenSound(start)}>
      <h3 class="caption">Bare ground</h3>
      <NumberField
        label="Width"
        value={size.value.width}
        range={RANGES.surfaceSide}
        onSet={(width): void => want({ width })}
      />
      <NumberField
        label="Height"
        value={size.value.height}
        range={RANGES.surfaceSide}
        onSet={(height): void => want({ height })}
      />
      <button type="submit" class="primary">
        Start drawing
      </button>
    </form>
  );
}
