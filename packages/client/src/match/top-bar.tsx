import "./top-bar.css";
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { openMenu } from "../menu/menu.tsx";
import { Icon } from "../page/icon.tsx";
import { Invite } from "./invite.tsx";
import { People } from "./people.tsx";
import { TakeControl } from "./take-control.tsx";
import type { VisitProps } from "./visit.ts";

interface TopBarProps extends VisitProps {
  /** The seat that Take control takes, if it is free. */
  seatOnScreen: ReadonlySignal<string>;
  /** The game's own part. */
  children: ComponentChildren;
}

export function TopBar({ visit, seatOnScreen, children }: TopBarProps): JSX.Element {
  return (
    <header class="top-bar">
      <h1>
        <button type="button" class="quiet" aria-label="Formicary menu" title="Menu (M)" onClick={openMenu}>
          <Icon name="menu" />
          <span>Formicary</span>
        </button>
      </h1>
      {children}
      <div class="row company">
        <People visit={visit} />
        {visit.seat.value === undefined ? (
          <TakeControl visit={visit} preferred={seatOnScreen.value} />
        ) : (
          <Invite visit={visit} />
        )}
      </div>
    </header>
  );
}
