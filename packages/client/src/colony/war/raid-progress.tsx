import "./raid-progress.css";
import type { JSX } from "preact";
import { changeFlag } from "../state/flags.ts";
import type { PlayProps } from "../state/play.ts";
import { AimChoice } from "./aim-choice.tsx";
import type { RaidFlag } from "./raids.ts";
import { AIMS, raidInFull } from "./wording.ts";

const PHASES = { mustering: "Muster", marching: "March", invading: "Invade" } as const;

/** What a raid adds to its flag's card. */
export function RaidProgress({ play, flag }: PlayProps & { flag: RaidFlag }): JSX.Element {
  return (
    <>
      <ol class="raid-phases" aria-label="Phase">
        {Object.entries(PHASES).map(([phase, name]) => (
          <li key={phase} aria-current={phase === flag.raid.phase ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
      <p class="soft">
        {raidInFull(flag)}
        {flag.blocked && <span class="waiting">{flag.blocked}</span>}
      </p>
      <AimChoice
        aim={flag.raid.aim}
        barred={play.barredFrom(flag.colony)}
        onChoose={(aim): void => void changeFlag(play, flag, { aim }, AIMS[aim].heard)}
      />
    </>
  );
}
