import "./top-bar.css";
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { openMenu } from "../menu/opening.ts";
import { Icon } from "../page/icon.tsx";
import { Chat } from "./chat/chat.tsx";
import { Invite } from "./invite.tsx";
import { People } from "./people.tsx";
import { TakeControl } from "./take-control.tsx";
import type { VisitProps } from "./visit.ts";

interface TopBarProps extends VisitProps {
  /** The seat that Take control takes, if it is free. */
  seatOnScreen: ReadonlySignal<string>;
  /** Gives the match up, where there is a match to give up. */
  onSurrender?(): void;
  /** The game's own part. */
  children: ComponentChildren;
}

export function MenuButton(): JSX.Element {
  return (
    <h1>
      <button type="button" class="quiet" aria-label="Formicary menu" title="Menu (M)" onClick={openMenu}>
        <Icon name="menu" />
        <span>Formicary</span>
      </button>
    </h1>
  );
}

export function TopBar({ visit, seatOnScreen, onSurrender, children }: TopBarProps): JSX.Element {
  return (
    <header class="top-bar">
      <MenuButton />
      {children}
      <div class="row company">
        <Chat visit={visit} />
        <People visit={visit} onSurrender={onSurrender} />
        {visit.seat.value === undefined ? (
          <TakeControl visit={visit} preferred={seatOnScreen.value} />
        ) : (
          <Invite visit={visit} />
        )}
      </div>
    </header>
  );
}
