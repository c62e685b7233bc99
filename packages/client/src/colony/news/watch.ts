import type { ColonyFacts, Overview } from "@formicary/protocol/colony";
import { untracked } from "@preact/signals";
import type { Play } from "../state/play.ts";
import { truceLeft } from "../war/rivals.ts";
import type { NewsEvent, SkyEvent } from "./stories.ts";

/** A player's own colonies. A watcher has only the one on screen to mind. */
export function coloniesToMind({ sight, player }: Play): ColonyFacts[] {
  const own = player.value?.number;
  if (own === undefined) return [sight.colony.value];
  return sight.colonies.value.filter((colony) => colony.player === own);
}

/** Calls back with what has newly happened that concerns this person. Returns a way to stop. */
export function watchNews(play: Play, listener: (events: NewsEvent[]) => void): () => void {
  const { overview, colony, cuts } = play.sight;
  let before = overview.peek().facts;
  // By tick, because a mirror that starts afresh gives old events new keys.
  let heardTick = overview.peek().events.at(-1)?.event.tick ?? -1;
  let heardCuts = cuts.peek();

  function hear({ facts, events }: Overview): void {
    if (heardCuts !== cuts.value) {
      [heardCuts, before, heardTick] = [cuts.value, facts, events.at(-1)?.event.tick ?? -1];
      return;
    }
    const minded = new Set(coloniesToMind(play).map(({ id }) => id));
    const fresh = events.filter(({ event }) => event.tick > heardTick).map(({ event }) => event);
    const { id, x, y } = colony.value;
    const sky: SkyEvent["kind"][] = [];
    if (facts.daylight.night !== before.daylight.night)
      sky.push(facts.daylight.night ? "nightfall" : "sunrise");
    if (facts.raining && !before.raining) sky.push("rain");
    const own = play.player.value?.number;
    const [was, is] = [before, facts].map(({ players }) => truceLeft(players, players[own ?? -1]));
    if (was > 0 && is === 0 && !facts.outcome) sky.push("war");
    before = facts;
    heardTick = fresh.at(-1)?.tick ?? heardTick;

    const news = [
      ...fresh.filter(
        (event) => minded.has(event.colony) || event.kind === "founded" || event.kind === "ended",
      ),
      ...sky.map((kind) => ({ kind, colony: id, x, y })),
    ];
    if (news.length > 0) listener(news);
  }
  return overview.subscribe((latest) => untracked(() => hear(latest)));
}
