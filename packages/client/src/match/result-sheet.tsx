import "./result-sheet.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { openMenu } from "../menu/opening.ts";
import { Icon, type IconName } from "../page/icon.tsx";
import { useModal } from "../page/modal.ts";
import { WatchReplay } from "../replays/record.tsx";
import { useErrand } from "../saves/errand.tsx";
import { Rematch } from "./rematch.tsx";
import type { VisitProps } from "./visit.ts";

export interface ResultProps extends VisitProps {
  /** "victory" and "defeat" have colours of their own. */
  mood: string;
  icon: IconName;
  title: string;
  text: string;
  /** The words for putting it away. */
  stay: string;
  playAgain?(): Promise<void>;
  onNewGame?(): void;
  children?: ComponentChildren;
}

/** The end of a match of any game. Once put away, it leaves a button that brings it back. */
export function ResultSheet(props: ResultProps): JSX.Element {
  const [away, setAway] = useState(false);
  if (!away) return <Sheet {...props} onClose={(): void => setAway(true)} />;
  return (
    <button type="button" class="primary see-result" onClick={(): void => setAway(false)}>
      See the result
    </button>
  );
}

function Sheet(props: ResultProps & { onClose(): void }): JSX.Element {
  const { visit, mood, icon, title, text, stay, playAgain, onNewGame = openMenu, onClose, children } = props;
  const dialog = useModal(onClose);
  const { progress, run } = useErrand();
  // Not on a button, where a key that was meant for the game would press it.
  useLayoutEffect(() => dialog.current?.focus(), []);
  return (
    <dialog ref={dialog} class={`panel ending ${mood}`} aria-label={title} tabIndex={-1}>
      <header>
        <Icon name={icon} />
        <h2>{title}</h2>
        <p class="soft">
          {text}
          {visit.roster.value.home && " The next match starts by itself."}
        </p>
      </header>
      {children}
      <footer>
        {progress?.failed && (
          <p class="bad" role="alert">
            {progress.text}
          </p>
        )}
        <Rematch visit={visit} />
        {playAgain && (
          <button
            type="button"
            class="primary"
            onClick={(): Promise<void> => run({ doing: "" }, () => playAgain().then(() => ""))}
          >
            Play again
          </button>
        )}
        <WatchReplay visit={visit} />
        <button type="button" onClick={onNewGame}>
          New game
        </button>
        <button type="button" onClick={(): void => dialog.current?.close()}>
          {stay}
        </button>
      </footer>
    </dialog>
  );
}
