import "./forms.css";
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { compact } from "../../page/device.ts";
import { Icon, type IconName } from "../../page/icon.tsx";
import type { EditorProps, Tab } from "../state/editor.ts";
import { ColonyForm } from "./colony-form.tsx";
import { GoalForm } from "./goal-form.tsx";
import { MapForm } from "./map-form.tsx";
import { ProblemCount, ProblemList } from "./problem-list.tsx";
import { RulesForm } from "./rules-form.tsx";

const TABS: readonly { tab: Tab; icon: IconName; Form: FunctionComponent<EditorProps> }[] = [
  { tab: "Map", icon: "surface", Form: MapForm },
  { tab: "Colonies", icon: "queen", Form: ColonyForm },
  { tab: "Goal", icon: "cup", Form: GoalForm },
  { tab: "Rules", icon: "sliders", Form: RulesForm },
  { tab: "Check", icon: "tick", Form: ProblemList },
];

/** All of a map that is not drawn. On a phone, a second press on a tab gives the screen back to the canvas. */
export function Forms({ editor }: EditorProps): JSX.Element {
  const body = useRef<HTMLElement>(null);
  const shown = TABS.find(({ tab }) => tab === editor.tab.value) ?? (compact.value ? undefined : TABS[0]);
  const sought = editor.sought.value;
  useEffect(() => {
    if (sought === undefined) return;
    const fields = [...(body.current?.querySelectorAll<HTMLElement>("[data-path]") ?? [])];
    const field = fields.find(
      ({ dataset: { path = "" } }) => path.startsWith(sought) || sought.startsWith(path),
    );
    field?.closest("details")?.setAttribute("open", "");
    (field ?? body.current)?.focus();
    editor.sought.value = undefined;
  }, [editor, sought]);

  const press = (tab: Tab): void => {
    editor.tab.value = compact.value && tab === shown?.tab ? undefined : tab;
  };
  return (
    <aside class="forms" aria-label="The map's settings">
      <div class="form-tabs">
        {TABS.map(({ tab, icon }) => (
          <button
            key={tab}
            type="button"
            class="quiet"
            aria-expanded={tab === shown?.tab}
            onClick={(): void => press(tab)}
          >
            {tab === "Check" ? <ProblemCount editor={editor} /> : <Icon name={icon} />}
            {tab}
          </button>
        ))}
      </div>
      {shown && (
        <section key={shown.tab} ref={body} class="form" aria-label={shown.tab} tabIndex={-1}>
          <shown.Form editor={editor} />
        </section>
      )}
    </aside>
  );
}
