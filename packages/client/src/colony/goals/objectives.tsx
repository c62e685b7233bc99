import "./objectives.css";
import type { ObjectiveFacts } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { Icon } from "../../page/icon.tsx";
import { Meter } from "../../page/meter.tsx";
import { figure } from "../../page/numbers.ts";

export function Objectives({ objectives }: { objectives: readonly ObjectiveFacts[] }): JSX.Element | null {
  if (objectives.length === 0) return null;
  return (
    <ul class="objectives" aria-label="Objectives">
      {objectives.map(({ kind, text, have, need }) => (
        <li key={kind}>
          <span>{text}</span>
          {have >= need ? (
            <span class="row good">
              <Icon name="tick" /> Met
            </span>
          ) : (
            <span class="soft">
              {figure(have)} / {figure(need)}
            </span>
          )}
          <Meter fraction={have / need} colour={have >= need ? "var(--good)" : "var(--honey)"} />
        </li>
      ))}
    </ul>
  );
}
