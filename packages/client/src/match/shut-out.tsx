import "./shut-out.css";
import type { JSX } from "preact";
import { PlainScreen, WaysOn } from "../menu/plain-screen.tsx";
import { Control } from "../page/control.tsx";
import { Announcements } from "./announcements.tsx";
import { Founding } from "./joining.tsx";
import { NameForm } from "./name-form.tsx";
import { Seats } from "./seats.tsx";
import type { VisitProps } from "./visit.ts";

/** For someone without a seat at a match that has no spectators. */
export function ShutOut({ visit }: VisitProps): JSX.Element {
  const { map, competitive } = visit.roster.value;
  const why = competitive
    ? `People are competing on ${map}, and only they can see it.`
    : `${map} is being played for the scoreboard, and only its players can see it.`;
  return (
    <PlainScreen
      title="This match has no spectators"
      text={`${why} Ask for a seat on the host's side, or stay to see the result when it ends.`}
    >
      <div class="panel shut-out">
        <Seats visit={visit} />
        <Founding visit={visit} />
        {visit.me.value?.adding && (
          <Control onPress={(): Promise<void> => visit.stand()}>Stop asking</Control>
        )}
        <NameForm visit={visit} />
      </div>
      <WaysOn />
      <Announcements visit={visit} />
    </PlainScreen>
  );
}
