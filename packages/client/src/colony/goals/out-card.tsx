import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openMenu } from "../../menu/opening.ts";
import { Control } from "../../page/control.tsx";
import type { LiveProps } from "../state/live-play.ts";

/** For a player who is out while others play on. */
export function OutCard({ play }: LiveProps): JSX.Element | null {
  const out = useComputed(() =>
    play.player.value?.lost && !play.sight.outcome.value ? play.player.value.number : undefined,
  ).value;
  const [told, setTold] = useState<number>();
  if (out === undefined || told === out) return null;
  const players = play.sight.players.peek();
  const allies = players.filter(({ team, lost }) => team === players[out].team && !lost);

  function stay(): void {
    setTold(out);
    const ally = play.sight.colonies.value.find(({ queenAlive, figures }) => queenAlive && figures);
    if (ally) play.showColony(ally.id);
  }

  return (
    <section class="panel card" role="alert" aria-label="Out of the match">
      <p>
        <b class="bad">You are out of the match</b>
      </p>
      <p class="soft">
        {allies.length > 0
          ? "Your side plays on, and if it wins, so do you. You can watch through its eyes, and ping."
          : play.visit.roster.value.roomForSeat
            ? "The others play on. Leave your seat to watch, or to ask for a new colony."
            : "The others play on. The fog lifts and the results come when they have finished."}
      </p>
      <div class="ant-actions">
        <Control class="primary" onPress={stay}>
          Stay and watch
        </Control>
        <Control onPress={openMenu}>New game</Control>
      </div>
    </section>
  );
}
