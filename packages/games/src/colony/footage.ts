import type { RecordedLayer } from "@formicary/engine";
import type { Mark } from "@formicary/protocol";
import { type ColonyEvent, nestLayer, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { type Audience, coloniesKnownTo } from "@formicary/sim";
import type { ColonyState } from "./state.ts";

/** An ant takes this long over a step at the usual rate, so more frames would show no more. */
const TICKS_PER_STEP = 2;
const MARKED: readonly ColonyEvent["kind"][] = [
  "founded",
  "ended",
  "marched",
  "invaded",
  "conquered",
  "wave",
];

export function recordedLayers({ world }: ColonyState, audience: Audience): RecordedLayer[] {
  const nests = coloniesKnownTo(world, audience).map(nestLayer);
  return [
    { layer: "overview", everyTicks: TICKS_PER_SECOND },
    { layer: "scent", everyTicks: 3 * TICKS_PER_SECOND },
    ...["surface", ...nests].map((layer) => ({ layer, everyTicks: TICKS_PER_STEP })),
  ];
}

export function marksOf({ world }: ColonyState): Mark[] {
  return world.players.flatMap(({ name, events }) =>
    events
      .slice(events.findLastIndex(({ event }) => event.tick < world.tick) + 1)
      .filter(({ event }) => MARKED.includes(event.kind))
      .map(({ event }) => ({ tick: world.tick, seat: name, event })),
  );
}
