import type { Roster } from "@formicary/protocol";

/** A crowd's roster leaves most onlookers out. This puts one back, so that everyone can find themselves in theirs. */
export function withOnlooker(roster: Roster, id: string, name: string | undefined, before: Roster): Roster {
  if (!roster.unnamed || roster.people.some((person) => person.id === id)) return roster;
  const known = name ?? before.people.find((person) => person.id === id)?.name ?? "";
  return {
    ...roster,
    people: [...roster.people, { id, name: known, connected: true }],
    unnamed: roster.unnamed - 1 || undefined,
  };
}
