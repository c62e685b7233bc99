import "./menu.css";
import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcut, useShortcut } from "../input/shortcuts.ts";
import { Icon } from "../page/icon.tsx";
import { MatchList } from "./match-list.tsx";
import { NewGame } from "./new-game.tsx";

const SECTIONS: readonly { title: string; Body: FunctionComponent }[] = [
  { title: "New game", Body: NewGame },
  { title: "Running matches", Body: MatchList },
];

const MENU = shortcut("Page", "Open the menu", "m");

const open = signal(false);

export function openMenu(): void {
  open.value = true;
}

export function Menu(): JSX.Element | null {
  useShortcut(MENU, openMenu);
  return open.value ? <MenuDialog /> : null;
}

function MenuDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="panel menu"
      aria-label="Menu"
      closedby="any"
      onClose={(): void => {
        open.value = false;
      }}
    >
      <header class="row">
        <h2 class="grow">Formicary</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={(): void => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </header>
      {SECTIONS.map(({ title, Body }) => (
        <section key={title}>
          <h3 class="caption">{title}</h3>
          <Body />
        </section>
      ))}
    </dialog>
  );
}
