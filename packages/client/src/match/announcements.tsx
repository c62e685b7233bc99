import "./announcements.css";
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Control } from "../page/control.tsx";
import { Notice, tell, warn } from "../page/notice.tsx";
import { type Visit, type VisitProps, warnIfRefused } from "./visit.ts";

const MOST_REQUESTS_SHOWN = 3;

/** What is unusual about the match just now, requests for the host, and the latest notice. */
export function Announcements({ visit }: VisitProps): JSX.Element {
  useSeatNews(visit);
  const { people } = visit.roster.value;
  const askers = visit.hosting.value ? people.filter(({ asking }) => asking !== undefined) : [];
  const answer = (person: string, allow: boolean): Promise<void> =>
    warnIfRefused(visit.connection.admit(person, allow));
  const condition = conditionOf(visit);
  return (
    <div class="announcements">
      <div aria-live="polite">
        {condition && <p class="panel condition">{condition}</p>}
        {askers.slice(0, MOST_REQUESTS_SHOWN).map(({ id, name, asking }) => (
          <div key={id} class="panel row request">
            <p class="grow">
              <b>{name}</b> asks to share <b>{asking}</b>
            </p>
            <Control class="primary" onPress={(): Promise<void> => answer(id, true)}>
              Allow
            </Control>
            <Control onPress={(): Promise<void> => answer(id, false)}>Decline</Control>
          </div>
        ))}
      </div>
      <Notice />
    </div>
  );
}

function conditionOf(visit: Visit): string | undefined {
  const { paused, slowed, speed } = visit.pace.value;
  if (visit.status.value !== "connected") return "The connection is lost. Reconnecting…";
  if (paused) return "Paused";
  return slowed && speed !== "max" ? `The server cannot keep up with ${speed}×` : undefined;
}

/** Tells of what other people's doings have meant for this person. */
function useSeatNews(visit: Visit): void {
  const last = useRef({ me: visit.me.peek(), hosting: visit.hosting.peek() });
  useSignalEffect(() => {
    const before = last.current;
    const [me, hosting] = [visit.me.value, visit.hosting.value];
    last.current = { me, hosting };
    const asked = before.me?.asking;
    if (asked !== undefined && me?.asking === undefined) {
      if (me?.seat === asked) tell(`You now share control of ${asked}.`);
      else if (!visit.withdrawing) warn("The host declined. You can go on watching, or start your own game.");
    } else if (hosting && !before.hosting && before.me?.seat !== undefined) tell("You are the host now.");
  });
}
