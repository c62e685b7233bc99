import "./menu.css";
import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { shortcut, useShortcut } from "../input/shortcuts.ts";
import { Dialog } from "../page/dialog.tsx";
import { MatchList } from "./match-list.tsx";
import { NewGame } from "./new-game.tsx";

const SECTIONS: readonly { title: string; Body: FunctionComponent }[] = [
  { title: "New game", Body: NewGame },
  { title: "Matches on this server", Body: MatchList },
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
  const close = (): void => {
    open.value = false;
  };
  return (
    <Dialog title="Menu" class="menu" onClose={close}>
      <div class="menu-sections">
        {SECTIONS.map(({ title, Body }) => (
          <section key={title}>
            <h3 class="caption">{title}</h3>
            <Body />
          </section>
        ))}
      </div>
    </Dialog>
  );
}
