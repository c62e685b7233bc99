import type { Person } from "@formicary/protocol";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Control } from "../page/control.tsx";
import { Holding } from "./holding.ts";
import { SpectatorsToggle } from "./openness.tsx";
import type { Visit, VisitProps } from "./visit.ts";

const MOST_SHOWN = 3;

/** What people have asked of the host. */
export function Requests({ visit }: VisitProps): JSX.Element | null {
  if (!visit.hosting.value) return null;
  const askers = visit.roster.value.people.filter(({ asking, adding }) => (asking ?? adding) !== undefined);
  return (
    <>
      {askers.slice(0, MOST_SHOWN).map((person) => (
        <Request key={person.id} visit={visit} person={person} />
      ))}
    </>
  );
}

function Request({ visit, person }: VisitProps & { person: Person }): JSX.Element {
  const holding = useContext(Holding);
  const { lobby, competitive, spectators, lineup, people } = visit.roster.value;
  const { id, name, asking, adding } = person;
  const answer = (allow: boolean): Promise<void> => visit.ask("admit", { person: id, allow });
  const teamOf = (seat?: string): number | undefined => lineup.find((each) => each.seat === seat)?.team;
  const opposes =
    adding === "rival" ||
    (asking !== undefined &&
      people.some(({ seat }) => seat !== undefined && teamOf(seat) !== teamOf(asking)));
  return (
    <div class="panel request">
      <div class="row">
        <p class="grow">
          <b>{name}</b> asks to {wishOf(visit, person, holding)}
        </p>
        <Control class="primary" onPress={(): Promise<void> => answer(true)}>
          Allow
        </Control>
        <Control onPress={(): Promise<void> => answer(false)}>Decline</Control>
      </div>
      {opposes && !competitive && !lobby && (
        <>
          <p class="soft">
            With a rival, each side sees only what it has in sight, and people without a seat{" "}
            {spectators ? "still see everything." : "can no longer watch. They cannot be let in afterwards."}
          </p>
          <SpectatorsToggle visit={visit} />
        </>
      )}
    </div>
  );
}

function wishOf(visit: Visit, { asking, adding }: Person, holding: string): string {
  if (adding) return `found ${adding === "ally" ? "an allied" : "a rival"} ${holding}`;
  if (asking === visit.seat.value) return `share your ${holding}`;
  const taken = visit.roster.value.people.some(({ seat }) => seat === asking);
  return taken ? `share ${asking}'s ${holding}` : `play ${asking}`;
}
