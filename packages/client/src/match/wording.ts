import type { Person, Roster, Strength } from "@formicary/protocol";
import { counted } from "../page/numbers.ts";

const MOST_NAMED = 4;
const MOST_SIDES_SPELT_OUT = 4;
const LIST = new Intl.ListFormat("en-GB");

export const STRENGTH_NAMES: Record<Strength, string> = { easy: "Easy", normal: "Normal", hard: "Hard" };

export function teamName(team: number): string {
  return `Team ${team + 1}`;
}

export function namesOf(people: readonly Person[]): string {
  const names = people.slice(0, MOST_NAMED).map(({ name }) => name);
  if (people.length > MOST_NAMED) names.push(counted(people.length - MOST_NAMED, "other"));
  return LIST.format(names);
}

/** How many seats each side has. */
export function sidesOf({ lineup }: Roster): number[] {
  const teams = lineup.filter(({ closed }) => !closed).map(({ team }) => team);
  return [...new Set(teams)].map((side) => teams.filter((team) => team === side).length);
}

/** Such as "2 v 2". */
export function contestOf(roster: Roster): string {
  const sides = sidesOf(roster);
  if (sides.length === 1) return "All on one side";
  if (sides.length > 2 && sides.every((seats) => seats === 1)) return `Free for all, ${sides.length} sides`;
  return sides.length > MOST_SIDES_SPELT_OUT ? `${sides.length} teams` : sides.join(" v ");
}

/** Why the host cannot start yet. */
export function holdUpOf({ people, host }: Roster): string | undefined {
  const unready = people.filter(({ id, seat, ready }) => seat !== undefined && id !== host && !ready);
  return unready.length > 0 ? `Waiting for ${namesOf(unready)} to be ready.` : undefined;
}
