import {
  areaOf,
  covers,
  damageOf,
  fullHealth,
  isDefence,
  NAMES,
  type Place,
  type RaidFacts,
  type RaidView,
  rangeOf,
  type Structure,
  TICKS_PER_SECOND,
} from "@formicary/protocol/raid";
import { effect, type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watchGestures } from "../../input/gestures.ts";
import type { Pixel } from "../../stage/stage.ts";
import type { Showing } from "../shell/watching.ts";
import { RaidStage } from "./stage/raid-stage.ts";
import { behaviours } from "./wording.ts";

interface FieldProps {
  shown: Showing<RaidView>;
  /** The chosen entry point. A replay has none, and leads nobody. */
  point?: Signal<number>;
  onLead?(cell: Place): void;
}

export function Field({ shown, point, onLead }: FieldProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const inspected = useSignal<Place>();
  const { facts } = shown.value.view;
  const structure = structureAt(facts, inspected.value);

  useLayoutEffect(() => {
    if (!canvas.current?.parentElement) return undefined;
    const stage = new RaidStage(canvas.current);
    const inspect = (pixel?: Pixel): void => {
      inspected.value = pixel && stage.cellAt(pixel);
    };
    function tap(cell: Place): void {
      const { entries, phase } = shown.peek().view.facts;
      const entry = entries.findIndex((each) => covers({ ...each, spread: 1 }, cell));
      const { width, height } = shown.peek().view.grids.ground;
      inspected.value = cell;
      if (point && entry >= 0) point.value = entry + 1;
      else if (phase === "battle" && cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height)
        onLead?.(cell);
    }
    const stops = [
      effect(() => stage.show(shown.value)),
      effect(() =>
        stage.mark({ point: point?.value, inspected: structureAt(shown.value.view.facts, inspected.value) }),
      ),
      watchGestures(canvas.current.parentElement, {
        tap: ({ pixel }) => tap(stage.cellAt(pixel)),
        secondaryTap: inspect,
        hover: (pixel) => (pixel || matchMedia("(hover: hover)").matches) && inspect(pixel),
        drag: () => undefined,
        pan: (left, top) => stage.camera.panBy(left, top),
        zoom: (about, factor) => stage.camera.zoomAt(about, factor),
      }),
      stage.stop,
    ];
    return (): void => {
      for (const stop of stops) stop();
    };
  }, [shown]);

  return (
    <div class="playfield">
      <canvas ref={canvas} role="img" aria-label={`${facts.names[facts.level]}, from above`} />
      {structure && <StructureCard facts={facts} structure={structure} />}
    </div>
  );
}

function structureAt({ structures }: RaidFacts, cell: Place | undefined): Structure | undefined {
  return cell && Object.values(structures).find((each) => each.health > 0 && covers(areaOf(each), cell));
}

function StructureCard({
  facts: { rules },
  structure,
}: {
  facts: RaidFacts;
  structure: Structure;
}): JSX.Element {
  const { kind, level, health } = structure;
  const fire = isDefence(kind)
    ? ` · Range ${rangeOf(rules, kind, level)} · ${damageOf(rules, kind, level) * TICKS_PER_SECOND} damage a second`
    : "";
  return (
    <div class="panel raid-card">
      <b>{NAMES[kind]}</b> {(kind === "wall" || isDefence(kind)) && <span class="soft">level {level}</span>}
      <p>
        Health {health} / {fullHealth(rules, structure)}
        {fire}
      </p>
      <p class="soft">{behaviours(rules)[kind]}</p>
    </div>
  );
}
