import { type PillbugFacts, SEGMENTS, TICKS_PER_SECOND, WAVE_TICKS } from "@formicary/protocol/pillbug";
import type { JSX } from "preact";
import { Guide, Keys } from "../shell/guide.tsx";

const KEYS = [
  ["← →", "Carry the leaf. So do a and d"],
  ["Space", "Serve, or play on"],
  ["Esc", "Pause"],
] as const;

type Variant = Pick<PillbugFacts, "mode" | "ruleset">;

function goalOf({ mode }: Variant): string {
  return mode === "waves"
    ? `Break all you can. Every ${WAVE_TICKS / TICKS_PER_SECOND} s a new row pushes the wall down.`
    : "Break every brick, and keep the pillbug from falling.";
}

function bouncesOf({ ruleset }: Variant): string {
  return ruleset === "plain"
    ? "The leaf is a mirror, and the pillbug goes straight through bricks."
    : "The nearer the leaf's tip, the wider the bounce.";
}

export function PillbugGuide(variant: Variant): JSX.Element {
  return (
    <Guide title="Pillbug" keys={KEYS}>
      <p>
        {goalOf(variant)} Each brick is a point. The game is lost when the pillbug falls past the leaf, or a
        brick comes down to it.
      </p>
      <p>
        {bouncesOf(variant)}{" "}
        {variant.ruleset === "standard" &&
          `From its middle outwards, its segments throw the pillbug at ${SEGMENTS.map(({ degrees }) => `${degrees}°`).join(", ")} from straight up. Every brick makes it a little faster.`}
      </p>
      <p>
        The leaf follows a mouse or a finger anywhere on the field, and a click or a tap serves. After a pause
        the pillbug waits until you serve again.
      </p>
    </Guide>
  );
}

/** Always in sight, under the court. */
export function Reminder(variant: Variant): JSX.Element {
  return (
    <footer class="pillbug-reminder">
      <p>
        {goalOf(variant)} <span class="soft">{bouncesOf(variant)}</span>
      </p>
      <p class="pillbug-keys soft">
        <Keys keys="← →" /> or the mouse to move <Keys keys="Space" /> to serve <Keys keys="Esc" /> to pause
      </p>
    </footer>
  );
}
