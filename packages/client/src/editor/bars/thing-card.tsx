import "./thing-card.css";
import type { JSX } from "preact";
import { capitalised } from "../../colony/jobs.ts";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { Picker } from "../../page/setting.tsx";
import { NumberField, OptionalNumberField } from "../forms/field.tsx";
import { PlaceFields } from "../forms/place-fields.tsx";
import { RANGES } from "../forms/ranges.ts";
import { listOf, pathOf, type Ref, type Sort, type Thing } from "../map/things.ts";
import type { EditorProps } from "../state/editor.ts";
import { PALETTES } from "../state/palette.ts";

const DELETE = shortcut("Tools", "Delete what is selected", "Delete", "Backspace");
const DESELECT = shortcut("Tools", "Select nothing", "Escape");

const TITLES: Record<Sort, string> = {
  colony: "Colony",
  pile: "Pile",
  creature: "Creature",
  find: "Buried find",
  store: "Store",
};

/** What is selected, and its few settings. A colony has more, which are in its form. */
export function ThingCard({ editor }: EditorProps): JSX.Element | null {
  const at = editor.selected.value;
  useShortcut(DELETE, () => at && editor.remove(at));
  useShortcut(DESELECT, () => editor.select(undefined));
  if (!at) return null;
  const thing = listOf(editor.map, at)[at.place];
  const showForm = (): void => {
    editor.tab.value = "Colonies";
  };
  return (
    <section key={pathOf(at)} class="panel thing-card" aria-label={TITLES[at.sort]}>
      <header class="row">
        <h2 class="grow clipped">{"name" in thing ? thing.name : TITLES[at.sort]}</h2>
        <Control
          class="quiet"
          label={`Delete this ${at.sort}`}
          tip="Delete"
          onPress={(): void => editor.remove(at)}
        >
          <Icon name="bin" />
        </Control>
        <Control class="quiet" label="Select nothing" onPress={(): void => editor.select(undefined)}>
          <Icon name="close" />
        </Control>
      </header>
      {"nest" in thing ? (
        <div class="wrapped">
          <Control onPress={showForm}>Ants and more</Control>
          <Control onPress={(): void => editor.enter(at.place)}>Go inside</Control>
        </div>
      ) : (
        <Settings editor={editor} at={at} thing={thing} />
      )}
    </section>
  );
}

function Settings({ editor, at, thing }: EditorProps & { at: Ref; thing: Thing }): JSX.Element {
  const change = (part: object): void => editor.change(at, part);
  const kinds = at.sort === "colony" || at.sort === "store" ? [] : PALETTES[at.sort];
  return (
    <div class="fields">
      {"kind" in thing && (
        <div class="entry">
          <span>Kind</span>
          <Picker<string>
            label="Kind"
            value={thing.kind}
            values={kinds.map(({ value }) => value)}
            nameOf={capitalised}
            onSet={(kind): void => change({ kind })}
          />
        </div>
      )}
      {"amount" in thing && (
        <NumberField
          label="Amount"
          value={thing.amount}
          range={RANGES.amount}
          onSet={(amount): void => change({ amount })}
        />
      )}
      {"food" in thing && !("nest" in thing) && (
        <>
          <NumberField
            label="Food"
            value={thing.food}
            range={RANGES.food}
            onSet={(food): void => change({ food })}
          />
          <OptionalNumberField
            label="Workers"
            blank="auto"
            value={thing.workers}
            range={RANGES.headcount}
            onSet={(workers): void => change({ workers })}
          />
        </>
      )}
      <PlaceFields editor={editor} at={at} />
    </div>
  );
}
