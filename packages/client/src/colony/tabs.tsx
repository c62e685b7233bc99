import "./tabs.css";
import { signal, untracked, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Control } from "../page/control.tsx";
import { Icon } from "../page/icon.tsx";
import type { PlayProps, Space } from "./state/play.ts";
import { toolInHand } from "./tools/toolbox.ts";

const VIEWS = [
  { space: "surface", name: "Surface" },
  { space: "nest", name: "Nest" },
] as const;

const SHEETS = [
  { sheet: "jobs", name: "Jobs", icon: "sliders" },
  { sheet: "plans", name: "Plans", icon: "plans" },
  { sheet: "view", name: "View", icon: "view" },
] as const;

/** The dock that a phone has drawn up over the view. */
export const openSheet = signal<(typeof SHEETS)[number]["sheet"]>();

/** A phone's way between the two views, and to the docks that it has no room to keep open. */
export function Tabs({ play }: PlayProps): JSX.Element {
  useSignalEffect(() => {
    const { space } = toolInHand(play);
    if (space) play.activeSpace.value = space;
  });

  // A tool is not carried into a view that has no button for it.
  useSignalEffect(() => {
    const shown = play.activeSpace.value;
    if ((untracked(() => toolInHand(play).space) ?? shown) !== shown) play.toolName.value = undefined;
  });

  useEffect(() => {
    const shut = ({ target }: Event): void => {
      if ((target as Element).closest(".pane")) openSheet.value = undefined;
    };
    addEventListener("pointerdown", shut);
    return (): void => removeEventListener("pointerdown", shut);
  }, []);

  function show(space: Space): void {
    play.activeSpace.value = space;
    openSheet.value = undefined;
  }

  return (
    <nav class="tabs" aria-label="Views and panels">
      <div class="views">
        {VIEWS.map(({ space, name }) => (
          <Control
            key={space}
            class="quiet"
            pressed={play.activeSpace.value === space}
            onPress={(): void => show(space)}
          >
            <Icon name={space} />
            {name}
          </Control>
        ))}
      </div>
      {SHEETS.map(({ sheet, name, icon }) => (
        <button
          key={sheet}
          type="button"
          class="quiet"
          aria-expanded={openSheet.value === sheet}
          onClick={(): void => {
            openSheet.value = openSheet.value === sheet ? undefined : sheet;
          }}
        >
          <Icon name={icon} />
          {name}
        </button>
      ))}
    </nav>
  );
}
