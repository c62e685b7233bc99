import "./board.css";
import { type BoardView, remarkOn, SCENTS, type TableFacts } from "@formicary/protocol/scentbreaker";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Control } from "../../page/control.tsx";
import type { Draft } from "./draft.ts";
import { Guard } from "./guard.tsx";
import { Feedback, feedbackWords, Peg, Pegs } from "./pegs.tsx";

interface BoardProps {
  facts: TableFacts;
  board: BoardView;
  heading?: string;
  /** If it is this player's move here. */
  draft?: Draft;
}

export function Board({ facts, board, heading, draft }: BoardProps): JSX.Element {
  const { length, attempts, ending } = facts;
  const { state, code, turns } = board;
  const rows = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    rows.current?.children[Math.min(turns.length, attempts - 1)].scrollIntoView({ block: "nearest" });
  }, [turns.length]);

  return (
    <section class="panel scent-board" aria-label="Board" style={{ "--length": length }}>
      {heading && <h2 class="clipped">{heading}</h2>}
      <header>
        <Guard state={state} />
        <div>
          <p class="remark" role="status">
            <i>{remarkOn(board, facts)}</i> <b>{captionOf(board, length)}</b>
          </p>
          {draft && state === "making" ? <DraftRow draft={draft} /> : <Pegs code={code} length={length} />}
        </div>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to scroll it. */}
      <ol ref={rows} tabIndex={0} aria-label="Guesses">
        {Array.from({ length: attempts }, (_, place) => {
          const turn = turns.at(place);
          const isNext = place === turns.length && state === "breaking" && !ending;
          return (
            <li key={place} class={isNext ? "next" : turn ? "taken" : undefined}>
              <small class="soft">{place + 1}</small>
              {turn ? (
                <Pegs code={turn.guess} length={length} />
              ) : isNext && draft ? (
                <DraftRow draft={draft} />
              ) : (
                <EmptyRow length={length} />
              )}
              {turn && <Feedback turn={turn} length={length} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** What to do, or else what the latest marks mean. */
function captionOf({ state, code, turns }: BoardView, length: number): string {
  const last = turns.at(-1);
  if (state === "failed" && code) return "This was the scent";
  return last ? feedbackWords(last) : `${state === "making" ? "Choose" : "Guess"} a row of ${length} scents`;
}

function EmptyRow({ length }: { length: number }): JSX.Element {
  return (
    <span class="pegs">
      {Array.from({ length }, (_, place) => (
        <Peg key={place} />
      ))}
    </span>
  );
}

function DraftRow({ draft }: { draft: Draft }): JSX.Element {
  return (
    <span class="pegs">
      {draft.scents.map((scent, place) =>
        scent === undefined ? (
          <Peg key={place} />
        ) : (
          <Control
            key={place}
            class="quiet"
            label={`Take out ${SCENTS[scent].name}`}
            onPress={(): void => draft.clear(place)}
          >
            <Peg scent={scent} />
          </Control>
        ),
      )}
    </span>
  );
}
