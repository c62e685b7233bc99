import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "./address.ts";
import { keepPass, passFor } from "./memory.ts";
import type { VisitProps } from "./visit.ts";
import { namesOf } from "./wording.ts";

/** For the row of buttons on a game's last screen. It leads to a new lobby with the same map and seats. */
export function Rematch({ visit }: VisitProps): JSX.Element | null {
  const [failure, setFailure] = useState<string>();
  const { home, ended, rematch, seats, people } = visit.roster.value;
  const alone = seats.length === 1 && people.length === 1;
  const offered = rematch !== undefined || (visit.seat.value !== undefined && !alone);
  if (home || !ended || !offered) return null;
  const waiting = people.filter((person) => person.rematching && person !== visit.me.value);

  async function ask(): Promise<void> {
    const answer = await visit.connection.ask("rematch", {});
    if (!answer.ok) return setFailure(answer.refusal.message);
    if (passFor(answer.match).token === undefined) keepPass(answer.match, { token: visit.connection.token });
    location.assign(addressOf(answer.match));
  }

  return (
    <>
      {(failure !== undefined || waiting.length > 0) && (
        <p class={failure ? "bad" : "good"} role="status">
          {failure ?? `${namesOf(waiting)} asked for a rematch.`}
        </p>
      )}
      <button type="button" class="primary" onClick={ask}>
        {rematch === undefined ? "Rematch" : "Join the rematch"}
      </button>
    </>
  );
}
