import "./people.css";
import { LIMITS, type Person } from "@formicary/protocol";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Control } from "../page/control.tsx";
import { Dropdown } from "../page/dropdown.tsx";
import { Icon } from "../page/icon.tsx";
import { counted } from "../page/numbers.ts";
import { keepOwnName } from "./memory.ts";
import type { Visit, VisitProps } from "./visit.ts";

const MOST_NAMED = 8;

/** Who controls what, who hosts and who watches. */
export function People({ visit }: VisitProps): JSX.Element {
  const { people, seats } = visit.roster.value;
  const watchers = people.filter(({ seat }) => seat === undefined);
  const face = (
    <>
      <Icon name="people" />
      {people.length}
    </>
  );
  return (
    <Dropdown label={`People: ${people.length}`} face={face}>
      {(): JSX.Element => (
        <>
          <h2 class="caption">Who is in charge</h2>
          <ul class="seats">
            {seats.map((seat) => (
              <Seat key={seat} visit={visit} seat={seat} />
            ))}
          </ul>
          {watchers.length > 0 && <p class="soft">Watching: {namesOf(visit, watchers)}</p>}
          <NameForm visit={visit} />
        </>
      )}
    </Dropdown>
  );
}

function Seat({ visit, seat }: VisitProps & { seat: string }): JSX.Element {
  const sitters = visit.roster.value.people.filter((person) => person.seat === seat);
  const asked = visit.me.value?.asking === seat;
  return (
    <li class="row">
      <p class="grow">
        <b>{seat}</b>
        <span class="soft">{sitters.length > 0 ? namesOf(visit, sitters) : "Free"}</span>
      </p>
      {visit.seat.value === seat ? (
        <Control onPress={(): Promise<void> => visit.stand()}>Give up control</Control>
      ) : (
        <Control
          barred={asked ? "The host has yet to answer." : undefined}
          onPress={(): Promise<void> => visit.sit(seat)}
        >
          {sitters.length === 0 || visit.hosting.value ? "Take this seat" : "Ask for a share"}
        </Control>
      )}
    </li>
  );
}

function namesOf(visit: Visit, people: readonly Person[]): string {
  const names = people.slice(0, MOST_NAMED).map((person) => {
    const notes = [
      person === visit.me.value && "you",
      person === visit.host.value && "host",
      !person.connected && "away",
    ];
    return notes.some(Boolean) ? `${person.name} (${notes.filter(Boolean).join(", ")})` : person.name;
  });
  if (people.length > MOST_NAMED) names.push(counted(people.length - MOST_NAMED, "other"));
  return names.join(", ");
}

function NameForm({ visit }: VisitProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  function rename(event: Event): void {
    event.preventDefault();
    keepOwnName(field.current?.value.trim() || undefined);
    // A name is given on joining.
    location.reload();
  }
  return (
    <form class="row" onSubmit={rename}>
      <label class="row grow">
        Your name
        <input
          ref={field}
          class="grow"
          type="text"
          required
          maxLength={LIMITS.nameLength}
          placeholder={visit.me.value?.name}
        />
      </label>
      <button type="submit">Save</button>
    </form>
  );
}
