import "./thinking.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Fold } from "../../page/fold.tsx";
import type { PlayProps } from "../state/play.ts";

const MOST_THOUGHTS = 3;

export function Thinking({ play }: PlayProps): JSX.Element | null {
  const { sight } = play;
  const thoughts = useComputed(() => sight.figures.value?.thinking).value;
  const silence = useComputed(() => {
    if (!sight.colony.value.queenAlive) return "Its queen is dead.";
    const planning = Object.values(sight.owner.value.autopilot).some(Boolean);
    return planning ? "Nothing needs deciding just now." : "The autopilot is off, so it makes no plans.";
  }).value;
  if (!thoughts) return null;
  return (
    <Fold class="thinking" title="The colony is thinking">
      {thoughts.slice(0, MOST_THOUGHTS).map(({ doing, because }) => (
        <p key={doing}>
          <b>{doing}</b>
          <span class="soft">{because}</span>
        </p>
      ))}
      {thoughts.length === 0 && <p class="soft">{silence}</p>}
    </Fold>
  );
}
