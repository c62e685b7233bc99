import "./connection.css";
import type { JSX } from "preact";
import type { Visit, VisitProps } from "./visit.ts";

const WORDS = { connected: "Connected", slowed: "Slowed", reconnecting: "Reconnecting", closed: "Closed" };

export function connectionOf(visit: Visit): { state: keyof typeof WORDS; word: string } {
  const { slowed, speed } = visit.pace.value;
  const status = visit.status.value;
  // Nothing keeps up with the top speed, which means only "as fast as it goes".
  const state = status === "connected" && slowed && speed !== "max" ? "slowed" : status;
  return { state, word: WORDS[state] };
}

export function ConnectionLine({ visit }: VisitProps): JSX.Element {
  const { state, word } = connectionOf(visit);
  return (
    <small class="row soft">
      <span class={`lamp ${state}`} />
      {word}
    </small>
  );
}
