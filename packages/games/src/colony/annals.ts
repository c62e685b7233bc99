import {
  type Account,
  CAUSES_OF_DEATH,
  type ColonyEvent,
  forEachName,
  type MatchResults,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";
import { type Totals, totalsOf, type World } from "@formicary/sim";
import { scoreFrom, scoreParts } from "./score.ts";

/** One player's past, for the account of an absence and for the results. */
export interface Annals {
  readonly entries: Entry[];
  /** The latest few of each notable kind, oldest first. */
  readonly events: ColonyEvent[];
  lastEventKey: number;
}

type Entry = Totals & { tick: number };

const TICKS_PER_ENTRY = 5 * TICKS_PER_SECOND;
const MOST_ENTRIES = 320;
const MOST_CHART_POINTS = 300;

/** What an account tells of, the weightiest first. */
const NOTABLE: readonly ColonyEvent["kind"][] = [
  "ended",
  "conquered",
  "founded",
  "invaded",
  "robbed",
  "looted",
  "marched",
  "sighted",
  "wave",
  "attacked",
  "generation",
  "hauled",
  "unearthed",
  "killed",
  "found",
];
const TOLD = { inAll: 6, ofOneKind: 2 };

export function startAnnals(world: World, player: number): Annals {
  return { entries: [entryFor(world, player)], events: [], lastEventKey: 0 };
}

/** On every tick, because the world soon forgets its events. */
export function keepAnnals(world: World, player: number, annals: Annals): void {
  const { events } = world.players[player];
  let fresh = events.length;
  while (fresh > 0 && events[fresh - 1].key > annals.lastEventKey) fresh--;
  for (; fresh < events.length; fresh++) {
    annals.lastEventKey = events[fresh].key;
    note(annals.events, events[fresh].event);
  }
  if (world.tick % TICKS_PER_ENTRY !== 0) return;
  if (annals.entries.push(entryFor(world, player)) > MOST_ENTRIES) thinOut(annals.entries, world.tick);
}

export function accountOf(world: World, player: number, annals: Annals, since: number): Account {
  const [before, now] = [entryAt(annals, since) ?? annals.entries[0], totalsOf(world, player)];
  const weightiest = annals.events
    .filter(({ tick }) => tick > since)
    .sort((first, second) => NOTABLE.indexOf(first.kind) - NOTABLE.indexOf(second.kind));
  return {
    seconds: Math.floor(Math.max(0, world.tick - since) / TICKS_PER_SECOND),
    ants: { before: before.ants, now: now.ants },
    stored: { before: before.stored, now: now.stored },
    deaths: forEachName(CAUSES_OF_DEATH, (cause) => now[cause] - before[cause]),
    events: weightiest.slice(0, TOLD.inAll).sort((first, second) => first.tick - second.tick),
  };
}

export function resultsOf(world: World, everyone: readonly Annals[]): MatchResults {
  const step = TICKS_PER_ENTRY * Math.max(1, Math.ceil(world.tick / (TICKS_PER_ENTRY * MOST_CHART_POINTS)));
  const players = everyone.map((annals, player) => {
    const last = totalsOf(world, player);
    const earlier = Array.from({ length: Math.ceil(world.tick / step) }, (_, place) =>
      entryAt(annals, place * step),
    );
    // A player who came late has nothing until then.
    const chart = (measure: (totals: Totals) => number): number[] =>
      [...earlier, last].map((totals) => (totals ? measure(totals) : 0));
    return {
      player,
      score: scoreFrom(last),
      parts: scoreParts(last),
      series: {
        ants: chart(({ ants }) => ants),
        warriors: chart(({ warriors }) => warriors),
        stored: chart(({ stored }) => stored),
        kills: chart(({ antsKilled }) => antsKilled),
        score: chart(scoreFrom),
      },
    };
  });
  return { seconds: step / TICKS_PER_SECOND, players };
}

function entryFor(world: World, player: number): Entry {
  return { ...totalsOf(world, player), tick: world.tick };
}

function entryAt({ entries }: Annals, tick: number): Entry | undefined {
  return entries.findLast((entry) => entry.tick <= tick);
}

function note(events: ColonyEvent[], event: ColonyEvent): void {
  if (!NOTABLE.includes(event.kind)) return;
  const alike = events.filter(({ kind }) => kind === event.kind);
  if (alike.length === TOLD.ofOneKind) events.splice(events.indexOf(alike[0]), 1);
  events.push(event);
}

/** Drops the entry that leaves the smallest gap for its age, so that the recent past stays sharp. */
function thinOut(entries: Entry[], now: number): void {
  const loss = (place: number): number =>
    (entries[place + 1].tick - entries[place - 1].tick) / (now - entries[place].tick);
  let least = 1;
  for (let place = 2; place < entries.length - 1; place++) if (loss(place) < loss(least)) least = place;
  entries.splice(least, 1);
}
