import { Feed } from "@formicary/protocol";
import { expect, test } from "vitest";
import { pageLayers } from "../../../scripts/bench/kit/player.ts";
import { supercolonyOf, underWay } from "../../../scripts/bench/kit/workloads.ts";

test("a player in a four-player match of 5,000 ants is sent frames of under 40 kB a second", () => {
  const match = underWay(supercolonyOf(5000));
  const view = (layer) => match.view(match.audience(match.seats[0]), layer);
  const feeds = pageLayers(0).map((layer) => new Feed(layer, 1, view(layer), match.tick));
  let bytes = 0;
  for (let ticks = 0; ticks < 300; ticks++) {
    match.step();
    for (const feed of feeds) bytes += JSON.stringify(feed.diff(view(feed.layer), match.tick))?.length ?? 0;
  }
  expect(bytes / 30).toBeLessThan(40_000);
  expect(bytes / 30).toBeGreaterThan(5000);
});
