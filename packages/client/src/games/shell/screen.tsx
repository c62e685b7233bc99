import "./screen.css";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useShortcut } from "../../input/shortcuts.ts";
import { Announcements } from "../../match/announcements.tsx";
import { TopBar } from "../../match/top-bar.tsx";
import { type Visit, type VisitProps, warnIfRefused } from "../../match/visit.ts";
import { PlainScreen } from "../../menu/plain-screen.tsx";
import { Control, unlessBarred } from "../../page/control.tsx";
import { compact } from "../../page/device.ts";
import { Icon } from "../../page/icon.tsx";
import { Notice } from "../../page/notice.tsx";
import { ReplayTopBar } from "../../replays/top-bar.tsx";
import { Transport } from "../../replays/transport.tsx";
import type { Moment, ViewingProps } from "../../replays/viewing.ts";
import { Sound } from "./sound.tsx";

interface FrameProps {
  /** For the game's own stylesheet. */
  class: string;
  /** The game's figures, for the top bar. */
  readings: ComponentChildren;
  children: ComponentChildren;
}

interface GameScreenProps extends FrameProps, VisitProps {
  /** Its buttons, for the top bar. */
  controls: ComponentChildren;
  /** Under the game, and as wide. */
  footer: ComponentChildren;
}

export const WAITING = <PlainScreen title="Formicary" text="Setting the game up…" />;

function classOf(props: FrameProps): string {
  return `game-screen ${props.class}${compact.value ? " compact" : ""}`;
}

export function GameScreen(props: GameScreenProps): JSX.Element {
  const { visit, readings, controls, footer, children } = props;
  const seat = useComputed(() => visit.roster.value.seats[0]);
  return (
    <div class={classOf(props)}>
      <TopBar visit={visit} seatOnScreen={seat}>
        <div class="game-readings">
          {readings}
          <Sound />
        </div>
        {controls}
      </TopBar>
      <main>
        {children}
        <Announcements visit={visit} />
      </main>
      {footer}
    </div>
  );
}

export function ReplayScreen(props: FrameProps & ViewingProps & { moments?: Moment[] }): JSX.Element {
  const { viewing, readings, moments = [], children } = props;
  const { seats, outcome } = viewing.programme;
  const seatsInPlay = (): string[] => (outcome && viewing.ended.value ? [] : seats.map(({ seat }) => seat));
  return (
    <div class={classOf(props)}>
      <ReplayTopBar viewing={viewing} seatsInPlay={seatsInPlay}>
        {readings}
      </ReplayTopBar>
      <main>
        {children}
        <div class="announcements">
          {viewing.ended.value && (
            <p class="panel condition">{outcome?.reason ?? "The recording ends here."}</p>
          )}
          <Notice />
        </div>
      </main>
      <Transport viewing={viewing} moments={moments} />
    </div>
  );
}

/** A figure for the top bar. A `minor` one is left out of a phone's replay. */
export function Reading(props: { name: string; minor?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <p class={props.minor ? "game-reading minor" : "game-reading"}>
      <span class="caption">{props.name}</span>
      <b>{props.children}</b>
    </p>
  );
}

export function Pause({ visit }: VisitProps): JSX.Element {
  const { paused } = visit.pace.value;
  const toggle = (): Promise<void> => warnIfRefused(visit.connection.pace({ paused: !paused }));
  useShortcut({ keys: ["Escape"] }, () => unlessBarred(visit.hostBarred.value, toggle));
  return (
    <Control
      label="Pause"
      tip="Pause (Esc)"
      pressed={paused}
      barred={visit.hostBarred.value}
      onPress={toggle}
    >
      <Icon name="pause" />
    </Control>
  );
}

/** Sends a command, or says why it was not taken. */
export function commander<Command>(visit: Visit): (command: Command) => void {
  const { connection, seatBarred } = visit as Visit<unknown, Command>;
  return (command) => unlessBarred(seatBarred.value, () => warnIfRefused(connection.command(command)));
}
