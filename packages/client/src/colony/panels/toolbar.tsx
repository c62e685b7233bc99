import "./toolbar.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import type { PlayProps } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { selectTool } from "../tools/select.ts";
import { pickUp, TOOLBAR, toolInHand } from "../tools/toolbox.ts";

const NUMBERED = TOOLBAR.flat();
const DIGITS = [..."1234567890"].slice(0, NUMBERED.length);
const PICK_UP = shortcut("Tools", "Pick up a tool, in the toolbar's order", ...DIGITS);
const PUT_DOWN = shortcut("Tools", "Put the tool down, then clear the selection", "Escape");

export function Toolbar({ play }: PlayProps): JSX.Element {
  const inHand = useComputed(() => toolInHand(play)).value;
  const busy = useComputed(() => play.selected.value.size > 0).value;

  useShortcut(PICK_UP, (digit) => pickUp(play, NUMBERED[DIGITS.indexOf(digit)]));
  useShortcut(PUT_DOWN, () => {
    if (inHand === selectTool) inspect(play, undefined);
    play.toolName.value = undefined;
  });

  const ordering = inHand === selectTool && busy && play.visit.seatBarred.value === undefined;
  return (
    <div class="tools">
      <p class={inHand === selectTool && !ordering ? "tool-hint resting" : "tool-hint"}>
        {ordering ? "Right-click or long-press to give an order." : inHand.hint}
      </p>
      <nav class="panel toolbar" aria-label="Tools">
        {TOOLBAR.map((group) => (
          <div key={group[0].name}>
            {group.map((tool) => (
              <Control
                key={tool.name}
                class={`quiet for-${tool.space ?? "both"}`}
                pressed={tool === inHand}
                barred={tool.barred(play)}
                tip={`${tool.name} (${DIGITS[NUMBERED.indexOf(tool)] ?? "no key"})`}
                onPress={(): void => pickUp(play, tool)}
              >
                <Icon name={tool.icon} />
                {tool.name}
              </Control>
            ))}
          </div>
        ))}
      </nav>
    </div>
  );
}
