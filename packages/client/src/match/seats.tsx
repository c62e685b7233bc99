import "./seats.css";
import type { Person, SeatFacts } from "@formicary/protocol";
import type { JSX } from "preact";
import { Control } from "../page/control.tsx";
import { Icon } from "../page/icon.tsx";
import { Emblem } from "./emblem.tsx";
import type { Visit, VisitProps } from "./visit.ts";
import { namesOf, STRENGTH_NAMES, teamName } from "./wording.ts";

/** Who or what plays each seat of a running match. */
export function Seats({ visit }: VisitProps): JSX.Element {
  return (
    <ul class="seats">
      {visit.roster.value.lineup.map((facts) => (
        <Seat key={facts.seat} visit={visit} facts={facts} />
      ))}
    </ul>
  );
}

function Seat({ visit, facts }: VisitProps & { facts: SeatFacts }): JSX.Element {
  const { seat, team, strength, covered } = facts;
  const roster = visit.roster.value;
  const sitters = roster.people.filter((person) => person.seat === seat);
  // A game may number its teams with gaps.
  const teams = [...new Set(roster.lineup.map((each) => each.team))];
  const teamed = teams.length > 1 && teams.length < roster.lineup.length;
  return (
    <li>
      <div class="row">
        <Emblem roster={roster} seat={seat} />
        <b class="clipped">{seat}</b>
        <small class="grow soft">{teamed && teamName(teams.indexOf(team))}</small>
        {!roster.ended && <SeatButton visit={visit} seat={seat} />}
      </div>
      {sitters.map((person) => (
        <Sitter key={person.id} visit={visit} person={person} />
      ))}
      {(covered || sitters.length === 0) && (
        <p class="row soft">
          <Icon name="computer" />
          {sitters.length > 0
            ? "The computer is covering"
            : `Computer, ${STRENGTH_NAMES[strength].toLowerCase()}`}
        </p>
      )}
    </li>
  );
}

/** Takes the seat, asks for a share of it, or gives it up. */
export function SeatButton({ visit, seat }: VisitProps & { seat: string }): JSX.Element | null {
  const { lobby, competitive } = visit.roster.value;
  const stand = (): Promise<void> => visit.stand();
  if (visit.seat.value === seat)
    return <Control onPress={stand}>{lobby ? "Stand up" : "Give up control"}</Control>;
  if (visit.me.value?.asking === seat) return <Control onPress={stand}>Stop asking</Control>;
  // A player who changed sides would bring along all that they had seen.
  if (isRivals(visit, seat)) return null;
  const share = visit.hosting.value ? "Share" : "Ask for a share";
  const take = competitive && visit.seat.value === undefined ? "Ask for seat" : "Take seat";
  return (
    <Control onPress={(): Promise<void> => visit.sit(seat)}>
      {visit.freeSeats.value.includes(seat) ? take : share}
    </Control>
  );
}

export function Sitter({ visit, person }: VisitProps & { person: Person }): JSX.Element {
  const { lobby, ended, host } = visit.roster.value;
  const mine = person.id === visit.connection.person;
  const notes = [mine && "you", person.id === host && "host", (!person.connected || person.away) && "away"];
  return (
    <div class="row sitter">
      <span class="clipped">{person.name}</span>
      <small class="grow soft">{notes.filter(Boolean).join(", ")}</small>
      {lobby && person.id !== host && (
        <small class={person.ready ? "row good" : "row soft"}>
          {person.ready && <Icon name="tick" />}
          {person.ready ? "Ready" : "Not ready"}
        </small>
      )}
      {visit.hosting.value && !mine && !ended && !isRivals(visit, person.seat) && (
        <Control
          class="quiet"
          label={`Take ${person.name} out of the seat`}
          tip="Take out of the seat"
          onPress={(): Promise<void> => visit.ask("unseat", { person: person.id })}
        >
          <Icon name="close" />
        </Control>
      )}
    </div>
  );
}

/** Whether people are competing, and the seat is on another side than this person's. */
function isRivals(visit: Visit, seat: string | undefined): boolean {
  const { competitive, lineup } = visit.roster.value;
  const own = visit.team.value;
  return competitive && own !== undefined && lineup.some((each) => each.seat === seat && each.team !== own);
}

export function Seatless({ visit }: VisitProps): JSX.Element | null {
  const { people, unnamed } = visit.roster.value;
  const seatless = people.filter(({ seat }) => seat === undefined);
  const names = unnamed ? `${namesOf(seatless)}, and ${unnamed} more` : namesOf(seatless);
  return seatless.length > 0 ? <p class="soft seatless">Without a seat: {names}</p> : null;
}
