import "./brush-size.css";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { counted } from "../../page/numbers.ts";

const NEXT_SIZE = shortcut("Tools", "Change the brush's size", "z");
/** In cells. Odd, so that a brush has a middle. */
const WIDTHS = [1, 3, 5, 9];

export function BrushSize({ width }: { width: Signal<number> }): JSX.Element {
  const set = (cells: number): void => {
    width.value = cells;
  };
  useShortcut(NEXT_SIZE, () => set(WIDTHS[(WIDTHS.indexOf(width.value) + 1) % WIDTHS.length]));
  return (
    <fieldset class="panel brush-size" aria-label="Brush size">
      {WIDTHS.map((cells) => (
        <Control
          key={cells}
          class="quiet"
          label={`${counted(cells, "cell")} wide`}
          tip={`${counted(cells, "cell")} wide (Z)`}
          pressed={cells === width.value}
          onPress={(): void => set(cells)}
        >
          <span style={{ width: `${3 + 1.7 * cells}px` }} />
        </Control>
      ))}
    </fieldset>
  );
}
