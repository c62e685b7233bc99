import type { JSX } from "preact";
import { HelpSheet } from "../../colony/panels/help.tsx";
import { boundShortcutsOf } from "../../input/shortcuts.ts";

const GESTURES = [
  { does: "Use the tool", mouse: "Click or drag", touch: "Tap or drag" },
  { does: "Move the view", mouse: "Right-drag", touch: "Drag with two fingers" },
  { does: "Zoom", mouse: "Wheel", touch: "Pinch" },
  { does: "Select a thing, or pick up a material", mouse: "Right-click", touch: "Long press" },
  { does: "Undo, and redo", mouse: "Ctrl+Z, Ctrl+Shift+Z", touch: "The arrows at the top" },
  { does: "Use the tool by keys", mouse: "Arrows, then Enter", touch: "Arrows, then Enter" },
];

export function EditorHelp(): JSX.Element {
  return <HelpSheet gestures={GESTURES} keysOf={boundShortcutsOf} />;
}
