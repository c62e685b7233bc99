import type { View } from "@formicary/protocol";
import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Visit } from "../../match/visit.ts";
import type { Viewing } from "../../replays/viewing.ts";

/** A view of a game's one layer. */
export interface Shown<Seen> {
  view: Seen;
  tick: number;
  /** It does not follow on from the last, as after a seek. */
  cut: boolean;
}

export type Showing<Seen> = ReadonlySignal<Shown<Seen>>;

export function useLiveView<Seen>(visit: Visit, layer: string): ReadonlySignal<Shown<Seen> | undefined> {
  const shown = useSignal<Shown<Seen>>();
  useEffect(() => {
    const { connection } = visit as Visit<Record<string, Seen>>;
    const read = (): void => {
      const view = connection.view(layer);
      if (view) shown.value = { view, tick: connection.tick, cut: shown.peek() === undefined };
    };
    connection.watch([layer]).then(read);
    return connection.on("frame", read);
  }, [visit]);
  return shown;
}

export function useReplayedView<Seen>(viewing: Viewing, layer: string): Showing<Seen> {
  const { playback } = viewing as Viewing<Record<string, Seen>>;
  const read = (cut: boolean): Shown<Seen> => {
    const view = playback.view(layer);
    if (!view) throw new RangeError(`The replay has no ${layer}`);
    return { view, tick: playback.tick, cut };
  };
  const shown = useSignal(read(true));
  useEffect(
    () =>
      playback.on("frame", ({ cut }) => {
        shown.value = read(cut);
      }),
    [viewing],
  );
  return shown;
}

export function gridFits({ grids }: View, name: string, longestSide: number): boolean {
  const grid = grids[name];
  return !!grid && [grid.width, grid.height].every((side) => side >= 1 && side <= longestSide);
}
