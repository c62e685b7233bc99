import "./fold.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { compact } from "./device.ts";
import { Icon } from "./icon.tsx";

/** A panel that folds down to its title. In a phone's sheet it is always open. */
export function Fold(props: { class: string; title: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(true);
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
