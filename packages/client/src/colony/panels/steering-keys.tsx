import { useEffect, useRef } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { WAYS } from "../panes/pane-keys.ts";
import type { LiveProps } from "../state/live-play.ts";

const STEER = shortcut("Ants", "Steer the possessed ant", ...Object.keys(WAYS));
/** The server keeps only the latest steering for each tick, so a shorter press would be lost. */
const LEAST_PRESS_MS = 150;

/** While this is on the page, the keys that would move the view steer the ant. */
export function SteeringKeys({ play, ant }: LiveProps & { ant: number }): null {
  const held = useRef(new Set<string>()).current;
  const pressedAt = useRef(0);
  const pending = useRef<number>(undefined);

  function send(): void {
    clearTimeout(pending.current);
    const along = (axis: 0 | 1): number =>
      Math.sign([...held].reduce((sum, key) => sum + WAYS[key][axis], 0));
    play.visit.connection.steer({ type: "steer", dx: along(0), dy: along(1) });
  }

  useShortcut(
    STEER,
    (key) => {
      held.add(key);
      pressedAt.current = performance.now();
      play.followed.value = ant;
      send();
    },
    (key) => {
      if (!held.delete(key)) return;
      clearTimeout(pending.current);
      const wait = pressedAt.current + LEAST_PRESS_MS - performance.now();
      if (wait > 0) pending.current = setTimeout(send, wait);
      else send();
    },
  );
  useEffect(
    () => (): void => {
      held.clear();
      send();
    },
    [],
  );
  return null;
}
