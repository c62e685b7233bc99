import type { JSX } from "preact";
import { Control } from "../page/control.tsx";
import type { VisitProps } from "./visit.ts";

/** A watcher's one way in: a free seat if there is one, and otherwise a share of the preferred one. */
export function TakeControl({ visit, preferred }: VisitProps & { preferred: string }): JSX.Element {
  if (visit.waiting.value) {
    return (
      <Control tip="The host has yet to answer" onPress={(): Promise<void> => visit.stand()}>
        Stop asking
      </Control>
    );
  }
  const free = visit.freeSeats.value;
  const seat = free.includes(preferred) ? preferred : (free.at(0) ?? preferred);
  return (
    <Control class="primary" onPress={(): Promise<void> => visit.sit(seat)}>
      {free.length > 0 || visit.hosting.value ? "Take control" : "Ask to share"}
    </Control>
  );
}
