import type { MatchListing, Person, Roster } from "@formicary/protocol";
import type { Seating } from "./seating.ts";
import type { Table } from "./table.ts";
import type { Visitor } from "./visitors.ts";

/** A roster goes to everyone, so if it named everyone its cost would grow with the square of a crowd. */
const MOST_ONLOOKERS_NAMED = 100;

/** It always names the `reader`, if it is for one alone. */
export function rosterOf(table: Table, reader?: Visitor): Roster {
  const { plan, arrangement, seating, lineup, play } = table;
  let onlookers = 0;
  const named = [...seating.present].filter(
    (visitor) => seating.holdsPlace(visitor) || ++onlookers <= MOST_ONLOOKERS_NAMED || visitor === reader,
  );
  return {
    match: plan.id,
    game: plan.game,
    map: plan.map.name,
    seed: plan.seed,
    home: plan.home,
    lobby: !play,
    listed: arrangement.listed,
    competitive: table.competitive,
    spectators: arrangement.spectators,
    roomForSeat: table.roomForSeat,
    seats: lineup.map(({ seat }) => seat),
    lineup: lineup.map((facts) => ({
      ...facts,
      covered: play ? table.cover.covers(facts.seat) : seating.holders(facts.seat).length === 0,
    })),
    people: named.map((visitor) => personOf(visitor, seating)),
    unnamed: seating.present.size - named.length || undefined,
    host: seating.host?.id,
    pace: play?.runner.pace ?? { speed: arrangement.speed, paused: false, slowed: false },
    ended: table.ended,
    rematch: table.rematch.match,
    recording: play?.footage.facts,
    ranked: table.ranked,
    fogged: table.fogged,
    keepRunning: arrangement.keepRunning || undefined,
    held: table.held,
    rulesChanged: table.rulesChanged,
  };
}

export function listingOf(table: Table): MatchListing {
  const { plan, seating, ended } = table;
  const open = table.lineup.filter(({ closed }) => !closed);
  const unheld = open.filter(({ seat }) => seating.holders(seat).length === 0);
  return {
    id: plan.id,
    game: plan.game,
    map: plan.map.name,
    tick: table.tick,
    ended,
    home: plan.home,
    people: [...seating.present].filter(({ visits }) => visits.size > 0).length,
    lobby: !table.started,
    listed: table.arrangement.listed,
    seats: open.length,
    freeSeats: ended || seating.contested ? 0 : unheld.length,
    watchable: !table.barsSpectators,
  };
}

function personOf(visitor: Visitor, { seated, asking, adding }: Seating): Person {
  const connected = visitor.visits.size > 0;
  return {
    id: visitor.id,
    name: visitor.name,
    connected,
    away: (connected && visitor.gone !== undefined) || undefined,
    seat: seated.get(visitor),
    asking: asking.get(visitor),
    adding: adding.get(visitor),
    ready: visitor.ready || undefined,
    rematching: visitor.rematching,
  };
}
