import "./contest.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { duration, figure } from "../../page/numbers.ts";
import { Emblem } from "../panels/emblem.tsx";
import { jumpTo } from "../state/jump.ts";
import type { Play, PlayProps } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { openSheet } from "../tabs.tsx";
import { truceBetween, truceLeft } from "../war/rivals.ts";
import { namesInBrief, type Side, sidesOf } from "./sides.ts";

export function useTruce(play: Play): number {
  return useComputed(() =>
    play.sight.outcome.value ? 0 : truceLeft(play.sight.players.value, play.player.value),
  ).value;
}

/** The truce, and how the sides stand as far as this person may know. */
export function Contest({ play, scores }: PlayProps & { scores?: Record<number, number> }): JSX.Element {
  const truce = useTruce(play);
  return (
    <div class="contest">
      {truce > 0 && (
        <p>
          <b class="good">Truce for {duration(truce)}</b>{" "}
          <span class="soft">
            {play.player.value ? "Then click a rival's mound to raid it." : "Sides cannot fight yet."}
          </span>
        </p>
      )}
      <ul aria-label="Sides">
        {sidesOf(play.sight.players.value, scores).map((side) => (
          <li key={side.team}>
            <Row play={play} side={side} truce={truce} scored={scores !== undefined} />
          </li>
        ))}
      </ul>
    </div>
  );
}

interface RowProps extends PlayProps {
  side: Side;
  truce: number;
  scored: boolean;
}

function Row({ play, side: { team, players, out, score }, truce, scored }: RowProps): JSX.Element {
  const own = play.player.value;
  const rival = own !== undefined && own.team !== team;
  const ownTruce = rival ? Math.min(...players.map((player) => truceBetween(own, player))) : 0;

  function standing(): string | undefined {
    if (out) return "out";
    if (ownTruce > truce) return `truce ${duration(ownTruce)}`;
    if (score !== undefined) return figure(score);
    return scored ? "hidden" : undefined;
  }

  function look(): void {
    const theirs = play.sight.colonies.value.filter(({ player }) =>
      players.some(({ number }) => number === player),
    );
    const colony = theirs.find(({ queenAlive }) => queenAlive) ?? theirs.at(0);
    if (!colony) return;
    openSheet.value = undefined;
    jumpTo(play, rival ? play.sight.colonyId.value : colony.id, { x: colony.x, y: colony.y });
    if (rival) inspect(play, { about: "rival", colony: colony.id });
  }

  return (
    <Control class="quiet" tip="Go to their mound" onPress={look}>
      <span>
        {players.map(({ number }) => (
          <Emblem key={number} player={number} />
        ))}
      </span>
      <span class={out ? "grow clipped soft" : "grow clipped"}>
        {namesInBrief(players.map(({ name }) => name))}
        {own?.team === team && <span class="soft"> (you)</span>}
      </span>
      {score === undefined || out ? <small class="soft">{standing()}</small> : <b>{standing()}</b>}
    </Control>
  );
}
