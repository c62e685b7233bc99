import "./time.css";
import { TIMELINES, type TimelineName } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { PaceControls, Speeds, speedName } from "../../match/pace.tsx";
import { Control } from "../../page/control.tsx";
import { narrowBar } from "../../page/device.ts";
import { Dropdown } from "../../page/dropdown.tsx";
import { Icon } from "../../page/icon.tsx";
import { capitalised } from "../jobs.ts";
import type { LiveProps } from "../state/live-play.ts";

const RATES = [0, 0.25, 0.5, 1, 2, 4, 8];
const DRIVES: Record<TimelineName, string> = {
  daylight: "day, night and regrowth",
  movement: "walking",
  action: "digging, tending and laying",
  hunger: "appetite and ageing",
};

export function Time({ play }: LiveProps): JSX.Element {
  const altered = Object.values(play.sight.timelines.value).some((rate) => rate !== 1);
  const speed = speedName(play.visit.pace.value.speed);
  const face = (
    <>
      {narrowBar.value ? speed : "Timelines"}
      {altered && <span class="altered" title="Not every timeline runs at its normal rate" />}
      <Icon name="down" />
    </>
  );
  return (
    <PaceControls visit={play.visit}>
      <Dropdown
        class="quiet timelines"
        label={narrowBar.value ? `Timelines and speed: ${speed}` : undefined}
        face={face}
      >
        {(): JSX.Element => (
          <>
            <fieldset class="rates">
              <legend>
                <b>Speed</b> <span class="soft">of everything; it never changes what happens</span>
              </legend>
              <Speeds visit={play.visit} />
            </fieldset>
            {TIMELINES.map((name) => (
              <Timeline key={name} play={play} name={name} />
            ))}
          </>
        )}
      </Dropdown>
    </PaceControls>
  );
}

function Timeline({ play, name }: LiveProps & { name: TimelineName }): JSX.Element {
  const current = play.sight.timelines.value[name];
  const title = capitalised(name);
  const set = (rate: number): Promise<boolean> =>
    play.command(
      { type: "timeline", name, rate },
      `${title} ${rate === 0 ? "is frozen" : `runs at ${rate}×`}.`,
    );
  return (
    <fieldset class="rates">
      <legend>
        <b>{title}</b> <span class="soft">{DRIVES[name]}</span>
      </legend>
      {[...new Set([...RATES, current])]
        .sort((one, other) => one - other)
        .map((rate) => (
          <Control
            key={rate}
            pressed={rate === current}
            barred={play.visit.hostBarred.value}
            onPress={(): Promise<boolean> => set(rate)}
          >
            {rate === 0 ? "Frozen" : `${rate}×`}
          </Control>
        ))}
    </fieldset>
  );
}
