import type { JSX } from "preact";
import { Toggle } from "../page/setting.tsx";
import { RANKED_TERMS } from "../scores/wording.ts";
import type { VisitProps } from "./visit.ts";

export const LISTED = { name: "List the match", note: "Otherwise only its link leads to it." };
export const SPECTATORS = {
  name: "Allow spectators",
  note: "They see every side, even while people compete.",
};
const KEEP_RUNNING = { name: "Keep running", note: "Otherwise it sleeps soon after everyone has left." };

/** Who may find the match and who may watch it: in view of everyone, and the host's to change. */
export function Openness({ visit }: VisitProps): JSX.Element {
  const { home, listed, spectators, competitive, ranked, keepRunning = false } = visit.roster.value;
  const hosting = visit.hosting.value;
  return (
    <>
      {ranked && <p class="soft">{RANKED_TERMS}</p>}
      {hosting && !home ? (
        <Toggle {...LISTED} on={listed} onSet={(on): Promise<void> => visit.ask("open", { listed: on })} />
      ) : (
        <p class="soft">
          {listed ? "Anyone on this server can find the match." : "Only its link leads to the match."}
        </p>
      )}
      {hosting && (spectators || !competitive) ? (
        <SpectatorsToggle visit={visit} />
      ) : (
        <p class="soft">
          <b>Spectators are {spectators ? "allowed" : "not allowed"}</b>
          {spectators ? ", and see every side." : " while people compete."}
        </p>
      )}
      {hosting && !home && (
        <Toggle
          {...KEEP_RUNNING}
          on={keepRunning}
          onSet={(on): Promise<void> => visit.ask("open", { keepRunning: on })}
        />
      )}
    </>
  );
}

export function SpectatorsToggle({ visit }: VisitProps): JSX.Element {
  return (
    <Toggle
      {...SPECTATORS}
      on={visit.roster.value.spectators}
      onSet={(spectators): Promise<void> => visit.ask("open", { spectators })}
    />
  );
}
