import "./menu.css";
import type { FunctionComponent, JSX, TargetedKeyboardEvent } from "preact";
import { MoreGames } from "../games/more-games.tsx";
import { shortcut, useShortcut } from "../input/shortcuts.ts";
import { Dialog } from "../page/dialog.tsx";
import { ReplayList } from "../replays/replay-list.tsx";
import { Saves } from "../saves/saves.tsx";
import { Scoreboards } from "../scores/scoreboards.tsx";
import { MatchList } from "./match-list.tsx";
import { NewGame } from "./new-game.tsx";
import { closeMenu, openMenu, openMenuAt, shown } from "./opening.ts";

const TABS: readonly { title: string; Body: FunctionComponent }[] = [
  { title: "New game", Body: Games },
  { title: "More games", Body: MoreGames },
  { title: "Saves", Body: Saves },
  { title: "Replays", Body: ReplayList },
  { title: "Scoreboard", Body: Scoreboards },
];

const MENU = shortcut("Page", "Open or close the menu", "m");

export function Menu(): JSX.Element | null {
  useShortcut(MENU, openMenu);
  const tab = TABS.find(({ title }) => title === shown.value);
  if (!tab) return null;
  return (
    <Dialog title="Menu" class="menu" shortcut={MENU} onClose={closeMenu}>
      <div class="menu-tabs" role="tablist" onKeyDown={moveAlongTabs}>
        {TABS.map(({ title }) => (
          <button
            key={title}
            type="button"
            role="tab"
            aria-selected={title === tab.title}
            tabIndex={title === tab.title ? 0 : -1}
            onClick={(): void => openMenuAt(title)}
          >
            {title}
          </button>
        ))}
      </div>
      <div class="menu-tab" role="tabpanel" aria-label={tab.title}>
        <tab.Body />
      </div>
    </Dialog>
  );
}

function moveAlongTabs(event: TargetedKeyboardEvent<HTMLElement>): void {
  const now = TABS.findIndex(({ title }) => title === shown.value);
  const wanted = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
  if (wanted === undefined) return;
  event.preventDefault();
  const next = (wanted + TABS.length) % TABS.length;
  openMenuAt(TABS[next].title);
  (event.currentTarget.children[next] as HTMLElement).focus();
}

function Games(): JSX.Element {
  return (
    <div class="menu-sections">
      <section>
        <NewGame />
      </section>
      <section>
        <h3 class="caption">Matches on this server</h3>
        <MatchList />
      </section>
    </div>
  );
}
