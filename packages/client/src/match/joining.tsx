import "./joining.css";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { asksForHome } from "./address.ts";
import { Holding } from "./holding.ts";
import { NameForm } from "./name-form.tsx";
import type { VisitProps } from "./visit.ts";

/** The choice that meets a friend who follows a link to a running match. The front page goes without it. */
export function Greeting({ visit }: VisitProps): JSX.Element | null {
  const holding = useContext(Holding);
  const [wanted, setWanted] = useState(() => visit.seat.peek() === undefined);
  const { home, ended } = visit.roster.value;
  const host = visit.host.value;
  const hostSeat = host?.seat;
  const settled = visit.seat.value !== undefined || visit.waiting.value;
  if (!wanted || settled || ended || (home && !asksForHome()) || !host || hostSeat === undefined) return null;
  const [free] = visit.freeSeats.value;
  return (
    <section class="panel greeting" aria-label="Ways to join">
      <h2 class="clipped">Join {host.name}</h2>
      <NameForm visit={visit} />
      <div class="ways">
        <Way name="Just watch" note="Join later from People." onPress={(): void => setWanted(false)} />
        <Way
          name={`Share the ${holding}`}
          note="You both give the orders."
          onPress={(): Promise<void> => visit.sit(hostSeat)}
        />
        {free !== undefined && (
          <Way
            name={`Play ${free}`}
            note="Take over from the computer."
            onPress={(): Promise<void> => visit.sit(free)}
          />
        )}
      </div>
      <Founding visit={visit} />
    </section>
  );
}

/** A seat of one's own, added to the running match. */
export function Founding({ visit }: VisitProps): JSX.Element | null {
  const holding = useContext(Holding);
  const { roomForSeat, ended } = visit.roster.value;
  if (!roomForSeat || ended || visit.seat.value !== undefined || visit.waiting.value) return null;
  return (
    <div class="ways">
      <Way
        name={`Found an allied ${holding}`}
        note="Your own, on the host's side."
        onPress={(): Promise<void> => visit.addSeat("ally")}
      />
      <Way
        name={`Found a rival ${holding}`}
        note="Your own, against the host."
        onPress={(): Promise<void> => visit.addSeat("rival")}
      />
    </div>
  );
}

function Way({ name, note, onPress }: { name: string; note: string; onPress(): void }): JSX.Element {
  return (
    <button type="button" onClick={onPress}>
      <b>{name}</b>
      <small class="soft">{note}</small>
    </button>
  );
}
