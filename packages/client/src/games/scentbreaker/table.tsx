import type { TableFacts } from "@formicary/protocol/scentbreaker";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "./board.tsx";
import { Bracket, Racers } from "./contest.tsx";
import type { Draft } from "./draft.ts";
import { Meadow } from "./meadow.tsx";

interface TableProps {
  facts: TableFacts;
  nameOf(player: number): string;
  /** This person's place in `players`, or -1. */
  own: number;
  draft?: Draft;
}

/** One board, and beside it the rest of a contest. */
export function Table({ facts, nameOf, own, draft }: TableProps): JSX.Element {
  const { mode, boards, yours } = facts;
  const usual = usualBoard(facts, own);
  // A choice holds until the game has something else to show, and never hides a move that is being put together.
  const [chosen, setChosen] = useState({ board: 0, insteadOf: -1 });
  const isDrafting = draft?.scents.some((scent) => scent !== undefined);
  const shown = chosen.insteadOf === usual && boards[chosen.board] && !isDrafting ? chosen.board : usual;
  const board = boards[shown];
  const { maker, breaker, state } = board;
  const heading =
    maker === undefined
      ? mode === "race" && nameOf(breaker)
      : state === "making"
        ? `${nameOf(maker)} makes a scent${facts.oneDevice ? `. Look away, ${nameOf(breaker)}` : ` for ${nameOf(breaker)}`}`
        : `${nameOf(breaker)} breaks ${nameOf(maker)}'s scent`;
  const Contest = { race: Racers, knockout: Bracket }[mode as string];
  return (
    <>
      <Meadow />
      <div class="scent-table">
        <Board
          key={shown}
          facts={facts}
          board={board}
          heading={heading || undefined}
          draft={shown === yours ? draft : undefined}
        />
        {Contest && (
          <Contest
            facts={facts}
            nameOf={nameOf}
            shown={shown}
            onShow={(board): void => setChosen({ board, insteadOf: usual })}
          />
        )}
      </div>
    </>
  );
}

function usualBoard({ boards, yours, mode, ending }: TableFacts, own: number): number {
  const isOpen = ({ state }: (typeof boards)[number]): boolean => state === "making" || state === "breaking";
  const choices = [
    yours ?? -1,
    boards.findIndex(
      (board) => (board.breaker === own || board.maker === own) && (mode === "race" || isOpen(board)),
    ),
    mode === "race" ? (ending?.winner ?? -1) : -1,
    boards.findIndex(isOpen),
  ];
  return choices.find((place) => boards[place]) ?? boards.length - 1;
}
