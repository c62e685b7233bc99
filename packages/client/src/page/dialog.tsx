import "./dialog.css";
import type { ComponentChildren, JSX } from "preact";
import { isPressOf, type Shortcut } from "../input/shortcuts.ts";
import { Icon } from "./icon.tsx";
import { useModal } from "./modal.ts";

interface DialogProps {
  title: string;
  class: string;
  /** The key that opens it, which then closes it too. */
  shortcut?: Shortcut;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is on the page. The browser keeps the focus in it, and gives it back after. */
export function Dialog({ title, shortcut, onClose, children, ...props }: DialogProps): JSX.Element {
  const dialog = useModal(onClose);

  function onKeyDown(event: KeyboardEvent): void {
    if (!shortcut || !isPressOf(shortcut, event)) return;
    // Or the same press would open it again.
    event.stopPropagation();
    dialog.current?.close();
  }

  return (
    <dialog
      ref={dialog}
      class={`panel dialog ${props.class}`}
      aria-label={title}
      closedby="any"
      onKeyDown={onKeyDown}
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
