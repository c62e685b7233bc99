import "./people.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dropdown } from "../page/dropdown.tsx";
import { Icon } from "../page/icon.tsx";
import { ConnectionLine, connectionOf } from "./connection.tsx";
import { Founding } from "./joining.tsx";
import { NameForm } from "./name-form.tsx";
import { Seatless, Seats } from "./seats.tsx";
import type { VisitProps } from "./visit.ts";

/** Who controls what, who hosts and who watches. */
export function People({ visit, onSurrender }: VisitProps & { onSurrender?(): void }): JSX.Element {
  const { people, unnamed = 0, competitive, spectators } = visit.roster.value;
  const headcount = people.length + unnamed;
  const { state, word } = connectionOf(visit);
  const face = (
    <>
      <Icon name="people" />
      {headcount}
      <span class={`lamp ${state}`} title={word} />
    </>
  );
  return (
    <Dropdown class="people" label={`People: ${headcount}. ${word}`} face={face}>
      {(close): JSX.Element => (
        <>
          <div class="row people-heading">
            <h2 class="caption grow">Who is in charge</h2>
            <ConnectionLine visit={visit} />
          </div>
          <Seats visit={visit} />
          <Founding visit={visit} />
          <Seatless visit={visit} />
          {competitive && <p class="soft">Spectators are {spectators ? "allowed" : "not allowed"}.</p>}
          <NameForm visit={visit} />
          {onSurrender && (
            <Surrender
              onSure={(): void => {
                close();
                onSurrender();
              }}
            />
          )}
        </>
      )}
    </Dropdown>
  );
}

/** The button that asks becomes the one that backs out, so that a double press gives nothing up. */
function Surrender({ onSure }: { onSure(): void }): JSX.Element {
  const [asked, setAsked] = useState(false);
  return (
    <div class="surrender">
      <div class="row">
        <button type="button" onClick={(): void => setAsked(!asked)}>
          {asked ? "Play on" : "Surrender…"}
        </button>
        {asked && (
          <button type="button" class="grave" onClick={onSure}>
            Yes, surrender
          </button>
        )}
      </div>
      {asked && (
        <p role="alert">This seat loses at once, for everyone who shares it. There is no way back.</p>
      )}
    </div>
  );
}
