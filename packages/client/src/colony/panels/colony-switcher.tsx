import "./colony-switcher.css";
import type { ColonyFacts } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { useCalm } from "../../page/calm.ts";
import { Dropdown } from "../../page/dropdown.tsx";
import { Icon } from "../../page/icon.tsx";
import { counted } from "../../page/numbers.ts";
import { alertsOf, rankedAlerts } from "../news/alerts.ts";
import { coloniesToMind } from "../news/watch.ts";
import { jumpTo } from "../state/jump.ts";
import type { PlayProps } from "../state/play.ts";
import { AlertSign } from "./alerts.tsx";
import { Emblem } from "./emblem.tsx";

const NEXT = shortcut("Colony", "Show the next nest", "n");
const REDRAW_MS = 1000;

export function ColonySwitcher({ play }: PlayProps): JSX.Element {
  const { sight } = play;
  const name = useComputed(() => sight.colony.value.name).value;
  const player = useComputed(() => sight.colony.value.player).value;
  const urgency = useComputed(() => {
    const others = coloniesToMind(play).filter(({ id }) => id !== sight.colonyId.value);
    return rankedAlerts(others, sight.colonyId.value).at(0)?.urgent;
  });
  const urgent = useCalm(urgency, REDRAW_MS);
  const elsewhere = urgent === undefined ? "" : ". Another nest needs attention";

  useShortcut(NEXT, () => {
    const living = sight.colonies.value.filter(({ queenAlive }) => queenAlive);
    const next = living.find(({ id }) => id > sight.nestId.value) ?? living.at(0);
    if (next) play.showColony(next.id);
  });

  const face = (
    <>
      <Emblem player={player} />
      <span class="clipped">{name}</span>
      {urgent === undefined ? <Icon name="down" /> : <AlertSign urgent={urgent} />}
    </>
  );
  return (
    <Dropdown class="colony-switcher" label={`Colony: ${name}${elsewhere}`} face={face}>
      {(close): JSX.Element => <Choices play={play} close={close} />}
    </Dropdown>
  );
}

function Choices({ play, close }: PlayProps & { close(): void }): JSX.Element {
  const { sight } = play;
  const players = sight.players.value;
  const own = play.player.value;
  function ownerOf({ player }: ColonyFacts): string {
    const { name, team } = players[player];
    if (!own) return name;
    return player === own.number ? "yours" : `${name}, ${team === own.team ? "ally" : "rival"}`;
  }
  const stateOf = ({ queenAlive, figures }: ColonyFacts): string | undefined =>
    queenAlive ? figures && counted(figures.ants, "ant") : "ended";
  return (
    <>
      {useCalm(sight.colonies, REDRAW_MS).map((colony) => (
        <Fragment key={colony.id}>
          <button
            type="button"
            class="choice quiet colony-choice"
            aria-current={colony.id === sight.nestId.value}
            onClick={(): void => {
              play.showColony(colony.id);
              close();
            }}
          >
            <Emblem player={colony.player} />
            <span class="grow clipped">{colony.name}</span>
            <small class="soft clipped">
              {[players.length > 1 && ownerOf(colony), stateOf(colony)].filter(Boolean).join(" · ")}
            </small>
          </button>
          {alertsOf(colony).map((alert) => (
            <button
              key={alert.kind}
              type="button"
              class="choice quiet colony-alert"
              onClick={(): void => {
                jumpTo(play, colony.id, alert);
                close();
              }}
            >
              <AlertSign urgent={alert.urgent} />
              <span class="unseen">{colony.name}: </span>
              {alert.text}
            </button>
          ))}
        </Fragment>
      ))}
    </>
  );
}
