import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "./address.ts";
import { keepPass, passFor } from "./memory.ts";
import type { VisitProps } from "./visit.ts";

const NAMES = new Intl.ListFormat("en");

/** For the row of buttons on a game's last screen. It leads to a new lobby with the same map and seats. */
export function Rematch({ visit }: VisitProps): JSX.Element | null {
  const [failure, setFailure] = useState<string>();
  const { home, ended, rematch, people } = visit.roster.value;
  if (home || !ended || (visit.seat.value === undefined && rematch === undefined)) return null;
  const waiting = people.filter((person) => person.rematching && person !== visit.me.value);

  function follow(match: string): void {
    if (passFor(match).token === undefined) keepPass(match, { token: visit.connection.token });
    location.assign(addressOf(match));
  }

  async function ask(): Promise<void> {
    if (rematch !== undefined && visit.seat.value === undefined) return follow(rematch);
    const answer = await visit.connection.ask("rematch", {});
    if (answer.ok) follow(answer.match);
    else setFailure(answer.refusal.message);
  }

  return (
    <>
      {(failure !== undefined || waiting.length > 0) && (
        <p class={failure ? "bad" : "good"} role="status">
          {failure ?? `${NAMES.format(waiting.map(({ name }) => name))} asked for a rematch.`}
        </p>
      )}
      <button type="button" class="primary" onClick={ask}>
        {rematch === undefined ? "Rematch" : "Join the rematch"}
      </button>
    </>
  );
}
