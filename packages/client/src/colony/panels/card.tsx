import "./card.css";
import type { ComponentChildren, JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { tell } from "../../page/notice.tsx";
import type { Play, PlayProps } from "../state/play.ts";
import { inspect } from "../state/selection.ts";

interface CardProps extends PlayProps {
  /** What kind of thing it is about, for a screen reader. */
  label: string;
  name: ComponentChildren;
  note?: string;
  children: ComponentChildren;
}

/** What the page tells of the one thing that is selected. */
export function Card({ play, label, name, note, children }: CardProps): JSX.Element {
  return (
    <section class="panel card" aria-label={label}>
      <CardHead play={play}>
        <b>{name}</b> <span class="soft">{note}</span>
      </CardHead>
      {children}
    </section>
  );
}

export function CardHead({ play, children }: PlayProps & { children: ComponentChildren }): JSX.Element {
  const deselect = (): void => inspect(play, undefined);
  return (
    <div class="row">
      <p class="grow">{children}</p>
      <Control class="quiet deselect" label="Close" tip="Close (Esc)" onPress={deselect}>
        <Icon name="close" />
      </Control>
    </div>
  );
}

/** Shuts the card of something that has gone, and says why. */
export function lose(play: Play, why: string): void {
  tell(why);
  play.inspected.value = undefined;
}
