import "./pegs.css";
import { type Code, SCENTS, type TurnView } from "@formicary/protocol/scentbreaker";
import type { JSX } from "preact";

/** The shapes of `SCENTS`, on a square of 24, since fonts draw their glyphs at all sizes. */
const SHAPES = [
  "M12 3a9 9 0 1 0 .01 0",
  "M12 3l10 17H2z",
  "M4 4h16v16H4z",
  "M12 1.5l10 10.5-10 10.5L2 12z",
  "M12 1.5l3.1 6.9 7.4.8-5.5 5.1 1.5 7.4-6.5-3.8-6.5 3.8 1.5-7.4-5.5-5.1 7.4-.8z",
  "M8.3 9.4a4.7 4.7 0 1 1 7.4 0 4.7 4.7 0 1 1-2.5 7.2l1.3 5.4h-5l1.3-5.4a4.7 4.7 0 1 1-2.5-7.2z",
  "M2 4h20L12 21z",
  "M9 2.5h6V9h6.5v6H15v6.5H9V15H2.5V9H9z",
  "M12 21C-4 10 6-2 12 7c6-9 16 3 0 14z",
  "M7 2.5l5 5 5-5L21.5 7l-5 5 5 5-4.5 4.5-5-5-5 5L2.5 17l5-5-5-5z",
];

/** Without a scent it is an empty place, or with `unseen` a scent that is kept from this player. */
export function Peg({ scent, unseen }: { scent?: number; unseen?: boolean }): JSX.Element {
  if (scent === undefined) return <span class={unseen ? "peg unseen-peg" : "peg"}>{unseen && "?"}</span>;
  return (
    <span class="peg filled" style={{ "--scent": SCENTS[scent].colour }}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[scent]} />
      </svg>
    </span>
  );
}

export function Pegs({ code, length }: { code?: Code; length: number }): JSX.Element {
  const words = code?.map((scent) => SCENTS[scent].name).join(", ") ?? "Hidden";
  return (
    <span class="pegs" role="img" aria-label={words}>
      {Array.from({ length }, (_, place) => (
        <Peg key={place} scent={code?.[place]} unseen />
      ))}
    </span>
  );
}

export function feedbackWords({ exact, misplaced }: TurnView): string {
  return `${exact} in place, ${misplaced} misplaced`;
}

export function Feedback({ turn, length }: { turn: TurnView; length: number }): JSX.Element {
  const { exact, misplaced } = turn;
  const words = feedbackWords(turn);
  return (
    <span
      class="pips"
      role="img"
      aria-label={words}
      title={words}
      style={{ "--across": Math.ceil(length / 2) }}
    >
      {Array.from({ length }, (_, place) => (
        <i
          key={place}
          class={place < exact ? "exact" : place < exact + misplaced ? "misplaced" : undefined}
        />
      ))}
    </span>
  );
}
