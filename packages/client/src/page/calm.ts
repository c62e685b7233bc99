import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

/** A signal's value, changing no more often than it can be read. The latest value always gets through. */
export function useCalm<Value>(source: ReadonlySignal<Value>, restMs: number): Value {
  const [calm, setCalm] = useState(() => source.peek());
  useEffect(() => {
    let shown = source.peek();
    let resting: number | undefined;
    function catchUp(): void {
      resting = undefined;
      if (source.peek() === shown) return;
      shown = source.peek();
      setCalm(shown);
      resting = setTimeout(catchUp, restMs);
    }
    setCalm(shown);
    const stop = source.subscribe(() => {
      if (resting === undefined) catchUp();
    });
    return (): void => {
      stop();
      clearTimeout(resting);
    };
  }, [source, restMs]);
  return calm;
}
