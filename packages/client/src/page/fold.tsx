import "./fold.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { compact, roomy } from "./device.ts";
import { Icon } from "./icon.tsx";

interface FoldProps {
  class: string;
  title: string;
  /** It starts folded unless the screen is roomy. */
  spare?: boolean;
  children: ComponentChildren;
}

/** A panel that folds down to its title. In a phone's sheet it is always open. */
export function Fold(props: FoldProps): JSX.Element {
  const [open, setOpen] = useState(!props.spare || roomy.peek());
  if (compact.value) {
    return (
      <section class={`panel ${props.class}`}>
        <h2 class="caption">{props.title}</h2>
        {props.children}
      </section>
    );
  }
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
