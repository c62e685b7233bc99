import "./dialog.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

interface DialogProps {
  title: string;
  class: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is on the page. The browser keeps the focus in it, and gives it back after. */
export function Dialog({ title, onClose, children, ...props }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={`panel dialog ${props.class}`}
      aria-label={title}
      closedby="any"
      onClose={onClose}
    >
      <header class="row">
        <h2 class="grow">{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={(): void => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}
