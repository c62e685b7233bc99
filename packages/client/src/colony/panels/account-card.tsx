import "./account-card.css";
import { type Account, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { clock, duration } from "../../page/numbers.ts";
import { accountInWords, isWorthTelling } from "../news/account.ts";
import { namesIn, storyOf, Weight } from "../news/stories.ts";
import { jumpTo } from "../state/jump.ts";
import type { LivePlay, LiveProps } from "../state/live-play.ts";

/** What became of a player's colonies while they were away. */
export function AccountCard({ play }: LiveProps): JSX.Element | null {
  const [account, dismiss] = useAccount(play);
  if (!account || play.sight.outcome.value) return null;
  const names = namesIn(play.sight.overview.peek().facts);
  return (
    <section class="panel card account" aria-label="While you were away">
      <div class="row">
        <p class="grow" role="status">
          <b>While you were away</b> <span class="soft">for {duration(account.seconds)}</span>
        </p>
        <Control class="quiet deselect" label="Dismiss the account" onPress={dismiss}>
          <Icon name="close" />
        </Control>
      </div>
      <p class="soft">{accountInWords(account)}</p>
      <ul>
        {account.events.map((event) => {
          const story = storyOf(event, names);
          return (
            story && (
              <li key={`${event.tick} ${event.kind} ${event.x} ${event.y}`}>
                <Control class="quiet" tip="Go there" onPress={(): void => jumpTo(play, event.colony, event)}>
                  <small class="soft">{clock(event.tick / TICKS_PER_SECOND)}</small>
                  <span class={story.weight === Weight.Grave ? "grow bad" : "grow"}>{story.text}</span>
                </Control>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}

function useAccount(play: LivePlay): [account: Account | undefined, dismiss: () => void] {
  const { awaySince, connection } = play.visit;
  const [told, setTold] = useState<{ player: number; account: Account }>();
  const since = awaySince.value;
  const player = useComputed(() => play.player.value?.number).value;
  const seated = play.visit.seat.value !== undefined;

  useEffect(() => {
    if (since === undefined) return;
    // Someone who came back to watch must not be told of it on taking a seat later.
    if (!seated) awaySince.value = undefined;
    if (player === undefined) return;
    awaySince.value = undefined;
    connection.inspect<Account | null>({ about: "account", player, since }).then((reply) => {
      if (reply.ok && reply.answer && isWorthTelling(reply.answer))
        setTold({ player, account: reply.answer });
    });
  }, [since, player, seated]);
  return [told?.player === player ? told?.account : undefined, (): void => setTold(undefined)];
}
