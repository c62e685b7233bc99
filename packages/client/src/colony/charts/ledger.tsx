import "./ledger.css";
import type { Figures } from "@formicary/protocol/colony";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { useCalm } from "../../page/calm.ts";
import { Dialog } from "../../page/dialog.tsx";
import { Icon } from "../../page/icon.tsx";
import { duration, figure } from "../../page/numbers.ts";
import type { PlayProps } from "../state/play.ts";
import { Charts } from "./charts.tsx";
import { deathsInWords, killsInWords, totalOf } from "./tallies.ts";

const OPEN = shortcut("Colony", "Open or close the charts", "g");
const REDRAW_MS = 500;

const open = signal(false);

function openLedger(): void {
  open.value = true;
}

export function LedgerSwitch(): JSX.Element {
  useShortcut(OPEN, openLedger);
  return (
    <button
      type="button"
      class="quiet"
      aria-label="Charts"
      title="Figures and charts (G)"
      onClick={openLedger}
    >
      <Icon name="chart" />
    </button>
  );
}

/** The figures and charts of the colony on screen. */
export function Ledger({ play }: PlayProps): JSX.Element | null {
  return open.value ? <Pages play={play} /> : null;
}

function Pages({ play }: PlayProps): JSX.Element {
  const { name, figures } = useCalm(play.sight.colony, REDRAW_MS);
  const close = (): void => {
    open.value = false;
  };
  return (
    <Dialog title={`${name} in figures`} class="ledger" shortcut={OPEN} onClose={close}>
      {figures ? <Standing figures={figures} /> : <p class="soft">Only its own side may see its figures.</p>}
      <Charts play={play} />
    </Dialog>
  );
}

function Standing({ figures }: { figures: Figures }): JSX.Element {
  const { ants, housing, lastsSeconds, income, upkeep, deaths, kills } = figures;
  const room = ants < housing ? `Room for ${figure(housing - ants)} more ants` : "Full: dig to make room";
  const entries = [
    ["Housing", `${figure(ants)} / ${figure(housing)}`, room],
    [
      "Stores last",
      lastsSeconds === undefined ? "For ever" : duration(lastsSeconds),
      `Adults eat ${figure(upkeep)} a minute, and ${figure(income)} is coming in`,
    ],
    ["Deaths", figure(totalOf(deaths)), deathsInWords(deaths)],
    ["Kills", figure(totalOf(kills)), killsInWords(kills)],
  ];
  return (
    <dl class="standing">
      {entries.map(([name, value, detail]) => (
        <div key={name}>
          <dt class="caption">{name}</dt>
          <dd>
            <b>{value}</b> <span class="soft">{detail}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
