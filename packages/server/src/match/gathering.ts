import type { Census, Gathering, KeptPerson, KeptSeries } from "../recovery/keeping.ts";
import type { Table } from "./table.ts";
import { takeUpSeries, type Visitor } from "./visitors.ts";

/** A page that is open when the server stops is among a person's latest. */
const SERIES_STORED = 8;

export function gatheringOf(table: Table, asleep: boolean): Gathering {
  const { seating, cover, arrangement, play, competitive, ranked } = table;
  const { speed, paused } = play?.runner.pace ?? { speed: arrangement.speed, paused: false };
  const people = worthKeeping(table).map((visitor): KeptPerson => {
    const { id, token, name, owner, formerSeat, ousted, ready, lapsed, gone } = visitor;
    const [seat, side] = [seating.seated.get(visitor), seating.sides.get(visitor)];
    const goneSince = seat === undefined || cover.covers(seat) ? gone?.tick : undefined;
    return { id, token, name, owner, formerSeat, ousted, ready, lapsed, seat, side, goneSince };
  });
  return { ...arrangement, people, host: seating.host?.id, speed, paused, competitive, ranked, asleep };
}

export function seriesOf(table: Table): KeptSeries[] {
  return worthKeeping(table).flatMap(({ id: person, series }) =>
    [...series]
      .map(([name, each]) => ({ person, name, ...each.save() }))
      .filter(({ answers }) => answers.length > 0)
      .slice(-SERIES_STORED),
  );
}

/** Keeps everyone's place, as if each had just dropped. Gives them by id. */
export function regather(
  table: Table,
  gathering: Gathering & Census,
  series: KeptSeries[],
): Map<string, Visitor> {
  const { attendance, seating, plan } = table;
  const visitors = new Map<string, Visitor>();
  attendance.visitors.enrolled = gathering.enrolled;
  for (const { id, token, seat, side, goneSince, ...rest } of gathering.people) {
    const visitor = Object.assign(attendance.visitors.enrol(token, id), rest);
    if (goneSince !== undefined) visitor.gone = { atMs: Number.NEGATIVE_INFINITY, tick: goneSince };
    if (side !== undefined) seating.sides.set(visitor, side);
    attendance.expectBack(visitor, seat, id === gathering.host);
    visitors.set(id, visitor);
  }
  for (const { person, name, ...kept } of series) {
    const visitor = visitors.get(person);
    if (visitor) takeUpSeries(visitor, name).load(kept);
  }
  if (gathering.asleep) attendance.backdate(plan.sleepAfterMs);
  return visitors;
}

function worthKeeping({ attendance, seating: { seated, sides, host } }: Table): Visitor[] {
  const others = attendance.visitors.everyone.filter(
    (visitor) => visitor === host || visitor.owner || visitor.formerSeat !== undefined || sides.has(visitor),
  );
  return [...new Set([...seated.keys(), ...others])];
}
