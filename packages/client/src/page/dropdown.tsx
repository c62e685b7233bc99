import "./dropdown.css";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { unlessBarred } from "./control.tsx";

const EDGE = 8;

interface DropdownProps {
  face: ComponentChildren;
  /** Its name, where the face does not say it. */
  label?: string;
  class?: string;
  /** Why it cannot be opened just now. */
  barred?: string;
  /** For an owner that needs to open it, or to know that it is open. */
  open?: Signal<boolean>;
  /** Called only while it is open, so that what is hidden costs nothing. */
  children(close: () => void): ComponentChildren;
}

/** A button that opens a sheet beside itself. Escape, or a press or focus elsewhere, shuts it. */
export function Dropdown(props: DropdownProps): JSX.Element {
  const own = useSignal(false);
  const state = props.open ?? own;
  const open = state.value;
  const setOpen = (next: boolean): void => {
    state.value = next;
  };
  const button = useRef<HTMLButtonElement>(null);
  const sheet = useRef<HTMLDivElement>(null);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  useLayoutEffect(() => {
    const [opener, opened] = [button.current, sheet.current];
    if (!opener || !opened) return undefined;
    // In the top layer, no scrolling panel can clip it.
    opened.showPopover();
    opened.querySelector<HTMLElement>("[data-first]")?.focus();
    const observer = new ResizeObserver(() => placeBeside(opener, opened));
    observer.observe(opened);
    observer.observe(document.body);
    return (): void => observer.disconnect();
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
        <div ref={sheet} class="panel sheet" popover="manual">
          {props.children(close)}
        </div>
      )}
    </div>
  );
}

/** Below the button if it fits there, and otherwise above, but always wholly on the screen. */
function placeBeside(button: HTMLElement, sheet: HTMLElement): void {
  const { left, top, bottom } = button.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = sheet;
  const below = bottom + height + 2 * EDGE <= innerHeight;
  sheet.style.left = `${Math.max(EDGE, Math.min(left, innerWidth - EDGE - width))}px`;
  sheet.style.top = `${below ? bottom + EDGE : Math.max(EDGE, top - EDGE - height)}px`;
}
