import { FLAG_LIMITS } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control, unlessBarred } from "../../page/control.tsx";
import { counted, figure } from "../../page/numbers.ts";
import { Slider } from "../../page/slider.tsx";
import { JOB_STYLES } from "../jobs.ts";
import { namesIn } from "../news/stories.ts";
import { changeFlag, FLAG_NAMES, inspectedFlag, type PlantedFlag } from "../state/flags.ts";
import type { PlayProps } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { moveFlagTool } from "../tools/flags.ts";
import { putDown } from "../tools/tool.ts";
import { toggleTool } from "../tools/toolbox.ts";
import { RaidProgress } from "../war/raid-progress.tsx";
import { lookInside } from "../war/raids.ts";
import { Card } from "./card.tsx";

const REMOVE = shortcut("Tools", "Remove the selected flag", "Delete", "Backspace");

export function FlagCard({ play }: PlayProps): JSX.Element | null {
  const flag = inspectedFlag(play);
  return flag ? <Details key={`${flag.colony} ${flag.id}`} play={play} flag={flag} /> : null;
}

function Details({ play, flag }: PlayProps & { flag: PlantedFlag }): JSX.Element {
  const barred = play.barredFrom(flag.colony);
  const { raid } = flag;
  const job = flag.kind === "forage" ? "explorer" : "warrior";
  const who = JOB_STYLES[job].many;
  const note = raid
    ? `on ${namesIn(play.sight.overview.value.facts).colony(raid.target)}`
    : `${figure(flag.assigned)} of ${counted(flag.wanted, JOB_STYLES[job].one)}`;

  async function remove(): Promise<void> {
    const heard = `The flag is removed, and its ${who} go back to work.`;
    if (await play.command({ type: "unflag", colony: flag.colony, flag: flag.id }, heard, flag)) {
      if (inspectedFlag(play)?.id === flag.id) inspect(play, undefined);
    }
  }
  useShortcut(REMOVE, () => unlessBarred(barred, remove));
  useEffect(() => (): void => putDown(play, moveFlagTool), [play]);

  return (
    <Card play={play} label="Flag" name={raid ? "Raid" : FLAG_NAMES[flag.kind]} note={note}>
      {raid && <RaidProgress play={play} flag={{ ...flag, raid }} />}
      {!raid && flag.blocked && <p class="waiting">{flag.blocked}</p>}
      <Slider
        name="Share"
        least={5}
        most={100}
        step={5}
        unit="%"
        value={flag.share}
        barred={barred}
        onSet={(share): Promise<boolean> =>
          changeFlag(play, flag, { share }, `${share}% of the ${who} will go.`)
        }
      />
      {!raid && (
        <Slider
          name="Radius"
          least={FLAG_LIMITS.leastRadius}
          most={FLAG_LIMITS.mostRadius}
          value={flag.radius}
          barred={barred}
          onSet={(radius): Promise<boolean> =>
            changeFlag(play, flag, { radius }, `The flag reaches ${radius} cells.`)
          }
        />
      )}
      <div class="ant-actions">
        {raid && <Control onPress={(): void => lookInside(play, raid.target)}>Look inside</Control>}
        <Control
          barred={barred}
          pressed={play.toolName.value === moveFlagTool.name}
          tip="Or drag the flag"
          onPress={(): void => toggleTool(play, moveFlagTool)}
        >
          Move
        </Control>
        <Control barred={barred} tip="Take the flag down (Delete)" onPress={remove}>
          Remove
        </Control>
      </div>
    </Card>
  );
}
