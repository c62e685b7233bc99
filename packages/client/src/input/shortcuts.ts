import { useLayoutEffect, useRef } from "preact/hooks";

/** The help sheet's headings, in its order. */
export const TOPICS = ["Looking", "Tools", "Ants", "Time", "Colony", "Page"] as const;

export interface Shortcut {
  topic: (typeof TOPICS)[number];
  does: string;
  /** By `KeyboardEvent.key`, with letters in lower case. */
  keys: readonly string[];
}

interface Binding {
  shortcut: Pick<Shortcut, "keys">;
  press(key: string): void;
  release?(key: string): void;
}

const REPEATING_KEYS = /^(Arrow.*|[-+=.wasd])$/;

const described: Shortcut[] = [];
const bindings: { current: Binding }[] = [];
/** By `KeyboardEvent.code`, because Shift may change a key's name while it is down. */
const releases = new Map<string, () => void>();

/** Call at the top of a module, so that the help sheet lists the key even while its panel is away. */
export function shortcut(topic: Shortcut["topic"], does: string, ...keys: string[]): Shortcut {
  const made = { topic, does, keys };
  described.push(made);
  return made;
}

export function shortcutsOf(topic: Shortcut["topic"]): Shortcut[] {
  return described.filter((each) => each.topic === topic);
}

/** Only those that work just now. */
export function boundShortcutsOf(topic: Shortcut["topic"]): Shortcut[] {
  return shortcutsOf(topic).filter((each) => bindings.some(({ current }) => current.shortcut === each));
}

/**
 * Makes the keys work for as long as the component is on the page. Of two components that want a key,
 * the later to arrive has it. With `release`, a key that is held down presses only once.
 */
export function useShortcut(
  shortcut: Binding["shortcut"],
  press: Binding["press"],
  release?: Binding["release"],
): void {
  const latest = useRef<Binding>({ shortcut, press, release });
  latest.current = { shortcut, press, release };
  // At once, so that a key works from the moment that its panel is seen.
  useLayoutEffect(() => {
    // Adding the same listener again does nothing.
    addEventListener("keydown", onKeyDown);
    addEventListener("keyup", onKeyUp);
    addEventListener("blur", releaseAll);
    bindings.push(latest);
    return (): void => void bindings.splice(bindings.indexOf(latest), 1);
  }, []);
}

/** For a dialog, inside which no shortcut is heard otherwise. */
export function isPressOf({ keys }: Shortcut, event: KeyboardEvent): boolean {
  return keys.includes(keyOf(event)) && !event.repeat && !isSpokenFor(event);
}

function keyOf({ key }: KeyboardEvent): string {
  return key.length === 1 ? key.toLowerCase() : key;
}

function onKeyDown(event: KeyboardEvent): void {
  const key = keyOf(event);
  const binding = bindings.findLast(({ current }) => current.shortcut.keys.includes(key));
  if (!binding || isSpokenFor(event) || (event.target as Element).closest("dialog[open]")) return;
  event.preventDefault();
  const { press, release } = binding.current;
  if (event.repeat && (release || !REPEATING_KEYS.test(key))) return;
  if (release) releases.set(event.code, () => binding.current.release?.(key));
  press(key);
}

function onKeyUp({ code }: KeyboardEvent): void {
  releases.get(code)?.();
  releases.delete(code);
}

/** A window that has lost the focus never hears its keys come up. */
function releaseAll(): void {
  for (const release of releases.values()) release();
  releases.clear();
}

/** The browser and whatever has the focus come first. */
function isSpokenFor(event: KeyboardEvent): boolean {
  // Many keyboards need AltGr for brackets, and Windows reports it as Ctrl and Alt.
  const chord = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  if (chord || (event.altKey && event.key.startsWith("Arrow"))) return true;
  const target = event.target as Element;
  if (target.closest("input:not([type=range], [type=checkbox]), select, textarea")) return true;
  if (target.matches("[type=range]") && event.key.startsWith("Arrow")) return true;
  const presses = event.key === " " || event.key === "Enter";
  return presses && target.closest("button, a, summary, [type=checkbox]") !== null;
}
