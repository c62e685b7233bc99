import { useEffect, useRef } from "preact/hooks";

/** By `KeyboardEvent.key`, with letters in lower case. */
type Shortcuts = Record<string, () => void>;

const HELD_KEYS = /^(Arrow|[-+=.]$)/;

/** Keys that work for as long as the component is on the page. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const act = latest.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!act || isSpokenFor(event)) return;
      event.preventDefault();
      if (!event.repeat || HELD_KEYS.test(event.key)) act();
    };
    addEventListener("keydown", onKey);
    return (): void => removeEventListener("keydown", onKey);
  }, []);
}

/** The browser and whatever has the focus come first. */
function isSpokenFor(event: KeyboardEvent): boolean {
  // Many keyboards need AltGr for brackets, and Windows reports it as Ctrl and Alt.
  const chord = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  if (chord || (event.altKey && event.key.startsWith("Arrow"))) return true;
  const target = event.target as Element;
  if (target.closest("input, dialog[open]")) return true;
  return (event.key === " " || event.key === "Enter") && target.closest("button, a, summary") !== null;
}
