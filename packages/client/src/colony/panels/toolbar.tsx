import "./toolbar.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { touchScreen } from "../../page/device.ts";
import { Dropdown } from "../../page/dropdown.tsx";
import { Icon } from "../../page/icon.tsx";
import type { LivePlay, LiveProps } from "../state/live-play.ts";
import { inspect } from "../state/selection.ts";
import { pingTool } from "../tools/ping.ts";
import { selectTool } from "../tools/select.ts";
import type { Tool } from "../tools/tool.ts";
import {
  FLAG_TOOLS,
  FOLDED_TOOLS,
  NEST_TOOLS,
  pickUp,
  restingTool,
  TOOL_KEYS,
  toolInHand,
} from "../tools/toolbox.ts";
import { BrushSize } from "./brush-size.tsx";

const PICK_UP = [[selectTool, ...NEST_TOOLS], FOLDED_TOOLS, FLAG_TOOLS].map((tools) =>
  shortcut("Tools", tools.map(({ name }) => name).join(", "), ...tools.map(keyOf)),
);
const PUT_DOWN = shortcut("Tools", "Put the tool down, then clear the selection", "Escape");

function keyOf(tool: Tool): string {
  return [...TOOL_KEYS].find(([, each]) => each === tool)?.[0] ?? "1";
}

function tipOf(tool: Tool): string {
  return `${tool.name} (${keyOf(tool).toUpperCase()})`;
}

function hintOf(play: LivePlay, { hint, touchHint, advice }: Tool): string {
  const words = advice?.(play) ?? (touchScreen.value ? touchHint : undefined) ?? hint;
  return touchScreen.value ? words.replace("Click", "Tap") : words;
}

export function Toolbar({ play }: LiveProps): JSX.Element {
  const inHand = useComputed(() => toolInHand(play)).value;
  const resting = useComputed(() => restingTool(play)).value;
  const busy = useComputed(() => play.selected.value.size > 0).value;

  const hint = useComputed(() => hintOf(play, toolInHand(play))).value;
  const company = useComputed(
    () => play.visit.roster.value.people.filter(({ connected }) => connected).length > 1,
  ).value;

  useShortcut({ keys: PICK_UP.flatMap(({ keys }) => keys) }, (key) =>
    pickUp(play, TOOL_KEYS.get(key) ?? selectTool),
  );
  useShortcut(PUT_DOWN, () => {
    if (inHand === resting) inspect(play, undefined);
    play.toolName.value = undefined;
  });

  const button = (tool: Tool): JSX.Element => (
    <Control
      key={tool.name}
      class={`quiet tool for-${tool.space ?? "both"}`}
      pressed={tool === inHand}
      barred={tool.barred(play)}
      tip={tipOf(tool)}
      onPress={(): void => pickUp(play, tool)}
    >
      <Icon name={tool.icon} />
      {tool.name}
    </Control>
  );

  const ordering = inHand === selectTool && busy && play.visit.seatBarred.value === undefined;
  return (
    <div class="tools">
      <p class={inHand === resting && !ordering ? "tool-hint resting" : "tool-hint"}>
        {ordering ? `${touchScreen.value ? "Long-press" : "Right-click"} to give an order.` : hint}
      </p>
      {inHand.width && <BrushSize width={inHand.width} />}
      <nav class="panel toolbar" aria-label="Tools">
        <div>{button(resting)}</div>
        <div class="for-nest">
          {NEST_TOOLS.map(button)}
          <MoreTools play={play} inHand={inHand} />
        </div>
        <div>{FLAG_TOOLS.map(button)}</div>
        {(company || inHand === pingTool) && <div>{button(pingTool)}</div>}
      </nav>
    </div>
  );
}

/** Wears the face of a folded tool while that is in hand. */
function MoreTools({ play, inHand }: LiveProps & { inHand: Tool }): JSX.Element {
  const held = FOLDED_TOOLS.includes(inHand) ? inHand : undefined;
  const face = (
    <>
      <Icon name={held?.icon ?? "more"} />
      {held?.name ?? "More"}
    </>
  );
  return (
    <Dropdown
      class={held ? "primary tool" : "quiet tool"}
      label={held ? `More tools: ${held.name} is in hand` : "More tools"}
      face={face}
      barred={play.barred.value}
    >
      {(close): JSX.Element[] =>
        FOLDED_TOOLS.map((tool) => (
          <Control
            key={tool.name}
            class="choice quiet"
            pressed={tool === inHand}
            tip={tipOf(tool)}
            onPress={(): void => {
              pickUp(play, tool);
              close();
            }}
          >
            <Icon name={tool.icon} />
            {tool.name}
          </Control>
        ))
      }
    </Dropdown>
  );
}
