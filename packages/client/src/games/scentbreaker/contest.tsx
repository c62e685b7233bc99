import "./contest.css";
import type { Duel, TableFacts } from "@formicary/protocol/scentbreaker";
import type { JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { Feedback } from "./pegs.tsx";

interface ContestProps {
  facts: TableFacts;
  nameOf(player: number): string;
  /** The board on show, by its place. */
  shown: number;
  onShow(board: number): void;
}

/** Every racer's feedback. */
export function Racers({ facts, nameOf, shown, onShow }: ContestProps): JSX.Element {
  return (
    <section class="panel scent-contest" aria-label="The race">
      <h2 class="caption">The race</h2>
      {facts.boards.map(({ breaker, state, turns }, place) => (
        <Control
          key={place}
          class={place === shown ? "racer shown" : "racer"}
          onPress={(): void => onShow(place)}
        >
          <b class="clipped">
            {nameOf(breaker)}{" "}
            <small class="soft">{{ cracked: "cracked it", failed: "out" }[state as string]}</small>
          </b>
          {turns.map((turn, number) => (
            <Feedback key={number} turn={turn} length={facts.length} />
          ))}
        </Control>
      ))}
    </section>
  );
}

/** The duels so far, by stage. Beside each player are the guesses that they needed. */
export function Bracket(props: ContestProps): JSX.Element {
  const { duels, players } = props.facts;
  const stages = Math.ceil(Math.log2(players.length));
  return (
    <section class="panel scent-contest" aria-label="The tournament">
      {[...new Set(duels.map(({ stage }) => stage))].reverse().map((stage) => (
        <div key={stage} class="stage-duels">
          <h2 class="caption">{["Final", "Semi-final"][stages - 1 - stage] ?? `Stage ${stage + 1}`}</h2>
          {duels.map(
            (duel, place) => duel.stage === stage && <DuelCard key={place} {...props} duel={duel} />,
          )}
        </div>
      ))}
    </section>
  );
}

function DuelCard({ facts, duel, nameOf, shown, onShow }: ContestProps & { duel: Duel }): JSX.Element {
  return (
    <div class="duel">
      {duel.players.map((player) => {
        const place = duel.boards.find((each) => facts.boards[each]?.breaker === player);
        const { state, turns = [] } = facts.boards[place ?? -1] ?? {};
        return (
          <Control
            key={player}
            class={place === shown ? "quiet shown" : "quiet"}
            barred={place === undefined ? "Their round has yet to begin." : undefined}
            onPress={(): void => onShow(place ?? shown)}
          >
            <span class={duel.winner === player ? "grow clipped good" : "grow clipped"}>
              {nameOf(player)} {duel.winner === player && "✓"}
            </span>
            <b>
              {state &&
                { making: "", breaking: `${turns.length}…`, cracked: turns.length, failed: "failed" }[state]}
            </b>
          </Control>
        );
      })}
    </div>
  );
}
