import type { JSX } from "preact";
import { type VisitProps, warnIfRefused } from "../match/visit.ts";
import { Dropdown } from "../page/dropdown.tsx";
import { Icon } from "../page/icon.tsx";
import { Toggle } from "../page/setting.tsx";
import { addressOfReplay } from "./address.ts";

export function WatchReplay({ visit }: VisitProps): JSX.Element | null {
  const { recording } = visit.roster.value;
  if (!recording?.open) return null;
  return (
    <a class="button" href={addressOfReplay(recording.id)}>
      Watch the replay
    </a>
  );
}

/** For the host of a match that is not recorded by itself. Everyone else is only shown that it is on. */
export function RecordSwitch({ visit }: VisitProps): JSX.Element | null {
  const on = visit.roster.value.recording !== undefined;
  const hosting = visit.hosting.value;
  if (!on && !hosting) return null;
  return (
    <Dropdown
      class={on ? "quiet bad" : "quiet"}
      label={on ? "Recording" : "Record"}
      face={<Icon name="record" />}
    >
      {(): JSX.Element => (
        <>
          {hosting ? (
            <Toggle
              name="Record"
              note="The replay is in the menu, under Replays."
              on={on}
              onSet={(wanted): Promise<void> => warnIfRefused(visit.connection.ask("record", { on: wanted }))}
            />
          ) : (
            <p>The host is recording this match.</p>
          )}
          <WatchReplay visit={visit} />
        </>
      )}
    </Dropdown>
  );
}
