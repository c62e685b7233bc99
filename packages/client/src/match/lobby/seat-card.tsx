import "./seat-card.css";
import { type Request, type SeatFacts, STRENGTHS } from "@formicary/protocol";
import type { JSX } from "preact";
import { hasTeams } from "../../games/catalogue.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { Picker } from "../../page/setting.tsx";
import { Emblem, styleOfSeat } from "../emblem.tsx";
import { SeatButton, Sitter } from "../seats.tsx";
import type { VisitProps } from "../visit.ts";
import { STRENGTH_NAMES, teamName } from "../wording.ts";

export function SeatCard({ visit, facts }: VisitProps & { facts: SeatFacts }): JSX.Element {
  const { seat, team, strength, closed = false } = facts;
  const roster = visit.roster.value;
  const hosting = visit.hosting.value;
  const sitters = roster.people.filter((person) => person.seat === seat);
  const arrange = (change: Omit<Request<"arrange">, "seat">): Promise<void> =>
    visit.ask("arrange", { seat, ...change });

  const teamChoice = hosting ? (
    <Picker
      label={`Team of ${seat}`}
      value={team}
      values={roster.lineup.map((_, each) => each)}
      nameOf={teamName}
      onSet={(next): Promise<void> => arrange({ team: next })}
    />
  ) : (
    <span class="soft">{teamName(team)}</span>
  );
  const strengthChoice = hosting ? (
    <Picker
      label={`Strength of the computer at ${seat}`}
      value={strength}
      values={STRENGTHS}
      nameOf={(each): string => STRENGTH_NAMES[each]}
      onSet={(next): Promise<void> => arrange({ strength: next })}
    />
  ) : (
    STRENGTH_NAMES[strength]
  );

  return (
    <li
      class="seat-card"
      aria-label={`Seat ${seat}`}
      aria-current={visit.seat.value === seat}
      data-closed={closed}
      style={{ "--colour": styleOfSeat(roster, seat)?.colour }}
    >
      <div class="row">
        <Emblem roster={roster} seat={seat} />
        <h3 class="grow clipped">{seat}</h3>
        {!closed && roster.lineup.length > 1 && hasTeams(roster.game) && teamChoice}
      </div>
      <div class="seat-players">
        {sitters.map((person) => (
          <Sitter key={person.id} visit={visit} person={person} />
        ))}
        {closed && <p class="soft">Closed: left out of the match.</p>}
        {!closed && sitters.length === 0 && (
          <div class="row soft">
            <Icon name="computer" />
            <span class="grow">Computer</span>
            {strengthChoice}
          </div>
        )}
      </div>
      <div class="row seat-actions">
        {!closed && <SeatButton visit={visit} seat={seat} />}
        {hosting && sitters.length === 0 && (
          <Control class="quiet" onPress={(): Promise<void> => arrange({ closed: !closed })}>
            {closed ? "Open" : "Close"}
          </Control>
        )}
      </div>
    </li>
  );
}
