import "./toolbar.css";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import type { EditorProps } from "../state/editor.ts";
import {
  LARGEST_BRUSH,
  PAINTING_TOOLS,
  PALETTES,
  PLACING_TOOLS,
  paletteOf,
  SELECT,
  type Tool,
  worksIn,
} from "../state/palette.ts";

const GROUPS = [[SELECT], PLACING_TOOLS, PAINTING_TOOLS];
const TOOL_KEYS = Object.fromEntries(
  GROUPS.flat().map(({ id, name, key }) => [id, shortcut("Tools", name, key)]),
);
const SWATCH = shortcut("Tools", "Choose a material or a kind", ..."12345678");
const SIZE = shortcut("Tools", "A smaller or a larger brush", "[", "]");

export function Toolbar({ editor }: EditorProps): JSX.Element {
  const space = editor.space.value;
  return (
    <div class="over-bottom">
      <p class="tool-hint">{editor.tool.value.hint}</p>
      <Palette editor={editor} />
      <div class="panel toolbar" role="toolbar" aria-label="Tools">
        {GROUPS.map((tools) => (
          <div key={tools[0].id}>
            {tools
              .filter((tool) => worksIn(tool, space))
              .map((tool) => (
                <ToolButton key={tool.id} editor={editor} tool={tool} />
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function ToolButton({ editor, tool }: EditorProps & { tool: Tool }): JSX.Element {
  const takeUp = (): void => editor.takeUp(tool);
  useShortcut(TOOL_KEYS[tool.id], takeUp);
  return (
    <Control
      class="quiet tool"
      tip={`${tool.name} (${tool.key.toUpperCase()})`}
      pressed={editor.tool.value === tool}
      onPress={takeUp}
    >
      <Icon name={tool.icon} />
      {tool.name}
    </Control>
  );
}

/** What the tool in hand paints or places, and how broadly. */
function Palette({ editor }: EditorProps): JSX.Element | null {
  const [tool, size] = [editor.tool.value, editor.brushSize.value];
  const palette = paletteOf(tool, editor.space.value);
  useShortcut(SWATCH, (key) => {
    const swatch = palette && PALETTES[palette].at(Number(key) - 1);
    if (palette && swatch) editor.dip(palette, swatch.value);
  });
  useShortcut(SIZE, (key) => {
    const step = Math.ceil(size / 5) * (key === "[" ? -1 : 1);
    editor.resizeBrush(Math.max(1, Math.min(LARGEST_BRUSH, size + step)));
  });
  if (!palette) return null;
  return (
    <div class="panel palette">
      {(tool.id === "brush" || tool.id === "line") && (
        <label class="row">
          <input
            type="range"
            aria-label="Brush size"
            min={1}
            max={LARGEST_BRUSH}
            value={size}
            onInput={({ currentTarget }): void => editor.resizeBrush(currentTarget.valueAsNumber)}
          />
          <span class="soft">{size}</span>
        </label>
      )}
      {PALETTES[palette].map(({ value, name, colour }, place) => (
        <Control
          key={value}
          class="quiet"
          tip={`${name} (${place + 1})`}
          pressed={editor.swatches.value[palette] === value}
          onPress={(): void => editor.dip(palette, value)}
        >
          <span class="paint" style={{ background: colour }} />
          {name}
        </Control>
      ))}
    </div>
  );
}
