import "./aim-choice.css";
import { RAID_AIMS, type RaidAim } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { AIMS } from "./wording.ts";

interface AimChoiceProps {
  aim: RaidAim;
  barred: string | undefined;
  onChoose(aim: RaidAim): void;
}

export function AimChoice({ aim, barred, onChoose }: AimChoiceProps): JSX.Element {
  return (
    <fieldset class="ant-actions aims" aria-label="The raid's aim">
      {RAID_AIMS.map((each) => (
        <Control
          key={each}
          class="quiet"
          pressed={each === aim}
          barred={barred}
          onPress={(): void => onChoose(each)}
        >
          {AIMS[each].name}
        </Control>
      ))}
    </fieldset>
  );
}
