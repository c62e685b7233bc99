import { Feed, type View } from "@formicary/protocol";
import { nestLayer } from "@formicary/protocol/colony";
import type { ColonyMatch } from "../../soak/runs.ts";

/** Makes the frames that a page at each seat, and one spectator's, would be sent with the trails shown. */
export function watchAll(match: ColonyMatch): () => number {
  const feeds = [...match.seats, undefined].flatMap((seat, place) =>
    ["overview", "surface", "scent", nestLayer(seat ? place : 0)].map((layer) => {
      const view = (): View => match.view(match.audience(seat), layer) as View;
      return { view, feed: new Feed(layer, 0, view(), match.tick) };
    }),
  );
  return (): number => {
    let bytes = 0;
    for (const { view, feed } of feeds) bytes += JSON.stringify(feed.diff(view(), match.tick))?.length ?? 0;
    return bytes;
  };
}
