import { MAP_STYLES, type MapRequest, type MapStyle } from "@formicary/mapkit";
import { LIMITS, refuse } from "@formicary/protocol";
import { RefusedError } from "@formicary/sdk";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { capitalised } from "../../colony/jobs.ts";
import { Picker } from "../../page/setting.tsx";
import { ErrandLine, useErrand } from "../../saves/errand.tsx";
import { NumberField, OptionalNumberField, whenSound } from "../forms/field.tsx";
import { RANGES } from "../forms/ranges.ts";
import { freshVersion } from "../state/draft.ts";
import type { EditorProps } from "../state/editor.ts";
import { ask } from "../worker/ask.ts";

const PLAYERS = { least: 1, most: LIMITS.players, whole: true };
/** Short enough to pass on by word of mouth. */
const RANDOM_SEEDS = 100_000;

export function Generating({ editor }: EditorProps): JSX.Element {
  const request = useSignal<MapRequest>({ players: 2 });
  const errand = useErrand();
  const { players, style = MAP_STYLES[0], width, height, seed } = request.value;
  const want = (change: Partial<MapRequest>): void => {
    request.value = { ...request.value, ...change };
  };

  const generate = (): Promise<void> =>
    errand.run({ doing: "Generating…" }, async () => {
      const seed = request.value.seed ?? Math.floor(Math.random() * RANDOM_SEEDS);
      const { map, problems } = await ask("generate", { ...request.value, seed });
      if (!map) throw new RefusedError(refuse("bad-map", problems[0].message));
      editor.replace(freshVersion(map));
      editor.dialog.value = undefined;
      return "";
    });

  return (
    <form class="fields" aria-label="A generated map" onSubmit={whenSound(generate)}>
      <h3 class="caption">Or generated, with fair starts</h3>
      <div class="entry">
        <span>Style</span>
        <Picker<MapStyle>
          label="Style"
          value={style}
          values={MAP_STYLES}
          nameOf={capitalised}
          onSet={(style): void => want({ style })}
        />
      </div>
      <NumberField
        label="Players"
        value={players}
        range={PLAYERS}
        onSet={(players): void => want({ players })}
      />
      <OptionalNumberField
        label="Width"
        blank="to suit"
        value={width}
        range={RANGES.surfaceSide}
        onSet={(width): void => want({ width })}
      />
      <OptionalNumberField
        label="Height"
        blank="to suit"
        value={height}
        range={RANGES.surfaceSide}
        onSet={(height): void => want({ height })}
      />
      <OptionalNumberField
        label="Seed"
        blank="any"
        value={seed}
        range={RANGES.seed}
        onSet={(seed): void => want({ seed })}
      />
      <button type="submit" class="primary">
        Generate
      </button>
      <ErrandLine errand={errand} />
    </form>
  );
}
