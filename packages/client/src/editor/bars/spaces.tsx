import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Dropdown } from "../../page/dropdown.tsx";
import { Icon } from "../../page/icon.tsx";
import { MIRRORS, type Mirror } from "../map/mirror.ts";
import { symmetric } from "../map/symmetry.ts";
import type { EditorProps } from "../state/editor.ts";

const FLIP = shortcut("Looking", "Go between the surface and the nest", "n");

/** Which space is on the canvas, and the mirror that edits go through. */
export function Spaces({ editor }: EditorProps): JSX.Element {
  const [space, mirror] = [editor.space.value, editor.mirror.value];
  useShortcut(FLIP, () => editor.enter(space === "surface" ? editor.colony.value : "surface"));
  return (
    <div class="panel row spaces">
      <Control class="quiet" pressed={space === "surface"} onPress={(): void => editor.enter("surface")}>
        <Icon name="surface" /> Surface
      </Control>
      <Control
        class="quiet"
        tip={`The nest of ${editor.map.colonies[editor.colony.value].name} (N)`}
        pressed={space !== "surface"}
        onPress={(): void => editor.enter(editor.colony.value)}
      >
        <Icon name="nest" /> Nest
      </Control>
      <Dropdown
        class={mirror === MIRRORS.none ? "quiet" : "mirroring"}
        label={`Mirror: ${mirror.name}`}
        face={
          <>
            <Icon name="mirror" />
            <span class="wordy">{mirror === MIRRORS.none ? "Mirror" : mirror.name}</span>
          </>
        }
      >
        {(close): JSX.Element => <MirrorChoice editor={editor} close={close} />}
      </Dropdown>
    </div>
  );
}

function MirrorChoice({ editor, close }: EditorProps & { close(): void }): JSX.Element {
  const mirror = editor.mirror.value;
  const choose = (chosen: Mirror): void => {
    editor.mirror.value = chosen;
  };
  const copy = (part: number): void => {
    editor.enter("surface");
    editor.select(undefined);
    editor.commit("mirroring", symmetric(editor.map, mirror, part));
    close();
  };
  return (
    <div class="mirrors">
      <p class="soft">
        What you paint, place and change is done in the mirror too, so that every start is the same.
      </p>
      <div class="wrapped">
        {Object.values(MIRRORS).map((each) => (
          <button
            key={each.name}
            type="button"
            aria-pressed={each === mirror}
            onClick={(): void => choose(each)}
          >
            {each.name}
          </button>
        ))}
      </div>
      {mirror.parts.length > 0 && <h2 class="caption">Mirror what is already there</h2>}
      <div class="wrapped">
        {mirror.parts.map((name, part) => (
          <button key={name} type="button" onClick={(): void => copy(part)}>
            Copy the {name}
          </button>
        ))}
      </div>
    </div>
  );
}
