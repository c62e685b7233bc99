import "./fold.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

const ROOMY = "(width >= 760px) and (height >= 560px)";

/** A panel that folds down to its title, and starts so on a small screen. */
export function Fold(props: { class: string; title: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(() => matchMedia(ROOMY).matches);
  return (
    <details
      class={`panel fold ${props.class}`}
      open={open}
      onToggle={(event): void => setOpen(event.currentTarget.open)}
    >
      <summary class="caption">
        {props.title}
        <Icon name="down" />
      </summary>
      {open && props.children}
    </details>
  );
}
