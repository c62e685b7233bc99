import type { Signal } from "@preact/signals";
import type { Drag, Press } from "../../input/gestures.ts";
import type { IconName } from "../../page/icon.tsx";
import type { Pane, Play, Space } from "../state/play.ts";

/** What a click or a drag in a view means. */
export interface Tool {
  name: string;
  icon: IconName;
  /** How to use it, in a line. */
  hint: string;
  /** For a touch screen, if it differs by more than a tap for a click. */
  touchHint?: string;
  /** Takes the hint's place where there is more to say just now. */
  advice?(play: Play): string | undefined;
  /** The one view that it works in. In the other, a drag pans. */
  space?: Space;
  /** The radius of its cursor, in cells. */
  reach?(play: Play): number;
  /** A brush's width in cells, which the player can change. */
  width?: Signal<number>;
  /** Why it cannot be used just now. */
  barred(play: Play): string | undefined;
  tap(play: Play, pane: Pane, press: Press): void;
  drag?(play: Play, pane: Pane, from: Press): Drag | undefined;
}

/** For a tool that is used once. The player may have picked up another while the server answered. */
export function putDown(play: Play, tool: Tool): void {
  if (play.toolName.value === tool.name) play.toolName.value = undefined;
}
