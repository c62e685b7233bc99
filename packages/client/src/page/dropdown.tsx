import "./dropdown.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { unlessBarred } from "./control.tsx";

const EDGE = 8;

interface DropdownProps {
  face: ComponentChildren;
  /** Its name, where the face does not say it. */
  label?: string;
  class?: string;
  /** Why it cannot be opened just now. */
  barred?: string;
  /** Called only while it is open, so that what is hidden costs nothing. */
  children(close: () => void): ComponentChildren;
}

/** A button that opens a sheet beside itself. Escape, or a press or focus elsewhere, shuts it. */
export function Dropdown(props: DropdownProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const sheet = useRef<HTMLDivElement>(null);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  useLayoutEffect(() => {
    if (sheet.current) keepOnScreen(sheet.current);
  }, [open]);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const leave = ({ target }: Event): void => {
      if (!button.current?.parentElement?.contains(target as Node)) setOpen(false);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      close();
    };
    addEventListener("pointerdown", leave, options);
    addEventListener("focusin", leave, options);
    addEventListener("keydown", onKey, options);
    return (): void => listening.abort();
  }, [open]);

  return (
    <div class="dropdown">
      <button
        ref={button}
        type="button"
        class={props.class}
        aria-label={props.label}
        aria-expanded={open}
        aria-disabled={props.barred !== undefined}
        title={props.barred}
        onClick={(): void => unlessBarred(props.barred, () => setOpen(!open))}
      >
        {props.face}
      </button>
      {open && (
        <div ref={sheet} class="panel sheet">
          {props.children(close)}
        </div>
      )}
    </div>
  );
}

function keepOnScreen(sheet: HTMLElement): void {
  const { right, bottom } = sheet.getBoundingClientRect();
  sheet.style.left = `${Math.min(0, innerWidth - EDGE - right)}px`;
  sheet.classList.toggle("above", bottom > innerHeight - EDGE);
}
