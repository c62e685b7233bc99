import "./feed.css";
import type { ColonyEvent } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure } from "../../page/numbers.ts";
import { JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";

const MOST_LINES = 4;
const ENDS = { starvation: "starved", age: "died of old age", combat: "was killed" } as const;

/** The latest notable event of each kind. Each fades by itself, and a press goes to its place. */
export function Feed({ play }: PlayProps): JSX.Element {
  const { sight } = play;
  const [arrivalTick] = useState(play.visit.connection.tick);
  const { colonies } = sight.overview.peek().facts;

  const lines = new Map<string, { event: ColonyEvent; text: string }>();
  for (const { event } of sight.events.value) {
    const everyones = event.kind === "founded" || event.kind === "ended";
    if (event.tick <= arrivalTick || !(everyones || event.colony === sight.colonyId.value)) continue;
    const text = describe(event, colonies[event.colony]?.name ?? "A colony");
    if (!text) continue;
    lines.delete(event.kind);
    lines.set(event.kind, { event, text });
  }

  return (
    <ul class="feed" aria-label="Recent events">
      {[...lines.values()].slice(-MOST_LINES).map(({ event, text }) => (
        <li key={`${event.kind} ${event.tick}`}>
          <button type="button" title="Go there" onClick={(): void => play.lookAt(event)}>
            <span class="clipped">{text}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Births and deaths from old age are too many to be news. */
function describe(event: ColonyEvent, colony: string): string | undefined {
  switch (event.kind) {
    case "hatched":
      return event.job === "queen" ? `${event.name}, a new queen, has hatched` : undefined;
    case "died":
      if (event.cause === "age") return undefined;
      return `${event.name} (${JOB_STYLES[event.job].one}) ${ENDS[event.cause]}`;
    case "found":
      return `Explorers found ${figure(event.amount)} ${event.food}`;
    case "unearthed":
      return `Miners unearthed ${event.food === "aphids" ? "an aphid root" : `${figure(event.amount)} ${event.food}`}`;
    case "generation":
      return `Generation ${event.generation} begins`;
    case "founded":
      return `${colony} was founded`;
    case "ended":
      return `${colony} has ended: its queen ${ENDS[event.cause]}`;
  }
}
