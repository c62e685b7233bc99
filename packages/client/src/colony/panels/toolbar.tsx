import "./toolbar.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useShortcuts } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import type { PlayProps } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { selectTool } from "../tools/select.ts";
import { pickUp, TOOLBAR, toolInHand } from "../tools/toolbox.ts";

const NUMBERED = TOOLBAR.flat();

export function Toolbar({ play }: PlayProps): JSX.Element {
  const inHand = useComputed(() => toolInHand(play)).value;
  const busy = useComputed(() => play.selected.value.size > 0).value;

  useShortcuts({
    ...Object.fromEntries(NUMBERED.map((tool, place) => [place + 1, () => pickUp(play, tool)])),
    Escape(): void {
      if (inHand === selectTool) inspect(play, undefined);
      play.toolName.value = undefined;
    },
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
                class="quiet"
                pressed={tool === inHand}
                barred={tool.barred(play)}
                tip={`${tool.name} (${NUMBERED.indexOf(tool) + 1})`}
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
