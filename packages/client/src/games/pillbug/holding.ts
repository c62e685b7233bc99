import { type Command, HELD, type PillbugView } from "@formicary/protocol/pillbug";
import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Visit } from "../../match/visit.ts";
import type { Showing } from "../shell/watching.ts";

/** Stops the ball whenever its player cannot be watching it, so that play goes on only when they say. */
export function useHolding(visit: Visit, shown: Showing<PillbugView>): void {
  useEffect(() => {
    const { connection, roster, seat } = visit as Visit<unknown, Command>;
    function hold(): void {
      const { rest, status } = shown.peek().view.facts;
      if (seat.peek() !== undefined && rest !== HELD && status === "playing")
        void connection.command({ type: "hold" });
    }
    function holdIfAlone(): void {
      if (roster.peek().people.filter((person) => person.seat !== undefined).length === 1) hold();
    }

    // A sheet over the field takes the focus as it opens.
    const onFocus = ({ target }: Event): void => {
      if (target instanceof Element && target.closest("dialog")) holdIfAlone();
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("focusin", onFocus, { signal });
    addEventListener("blur", holdIfAlone, { signal });
    document.addEventListener("visibilitychange", holdIfAlone, { signal });
    holdIfAlone();
    const stop = effect(() => {
      if (visit.pace.value.paused) hold();
    });
    return (): void => {
      stop();
      listening.abort();
    };
  }, [visit, shown]);
}
