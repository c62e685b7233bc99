import { type PillbugFacts, TICKS_PER_SECOND } from "@formicary/protocol/pillbug";
import type { JSX } from "preact";
import type { VisitProps } from "../../match/visit.ts";
import { clock, counted } from "../../page/numbers.ts";
import { GameEnding } from "../shell/ending.tsx";

export function Ending({ visit, facts }: VisitProps & { facts: PillbugFacts }): JSX.Element {
  const { status, score, ticks } = facts;
  const won = status === "cleared";
  const loss = status === "fell" ? "The pillbug fell past the leaf." : "The wall reached the leaf.";
  return (
    <GameEnding
      visit={visit}
      won={won}
      title={won ? "Victory" : "Game over"}
      text={won ? "The wall is cleared." : loss}
    >
      <p class="pillbug-tally">
        <b>{counted(score, "brick")}</b> <span class="soft">in {clock(ticks / TICKS_PER_SECOND)}</span>
      </p>
    </GameEnding>
  );
}
