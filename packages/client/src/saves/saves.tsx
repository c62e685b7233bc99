import "./saves.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { visitHere } from "../match/arrival.ts";
import { CodeEntry } from "./code-entry.tsx";
import { SaveList } from "./save-list.tsx";
import { ThisGame } from "./this-game.tsx";

/** The menu's tab. */
export function Saves(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const onChange = (): void => setChanges((count) => count + 1);
  const visit = visitHere.value;
  return (
    <div class="saves">
      <div class="saves-forms">
        {visit && !visit.roster.value.lobby && <ThisGame visit={visit} onSaved={onChange} />}
        <CodeEntry />
      </div>
      <SaveList changes={changes} onChange={onChange} />
    </div>
  );
}
