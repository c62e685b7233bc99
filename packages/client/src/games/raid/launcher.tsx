import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../../match/address.ts";
import { ErrandLine } from "../../saves/errand.tsx";
import type { LauncherProps } from "../parts.ts";
import { ScoreChoice } from "../shell/scoring.tsx";
import { MapChoice, startSeated, useStarting } from "../shell/starting.tsx";
import { bestStars, campaignUnderWay } from "./progress.ts";
import { Stars } from "./stars.tsx";

const CAMPAIGN = "raid";

export function Launcher({ maps }: LauncherProps): JSX.Element {
  const [forScore, setForScore] = useState(true);
  const { errand, start } = useStarting();
  const underWay = campaignUnderWay();
  const play = (name: string): void => {
    const ranked = forScore && maps.some((map) => map.name === name && map.rankable);
    start(() => startSeated({ map: name, ranked }));
  };
  return (
    <div class="launcher">
      <div class="row">
        {underWay && (
          <a class="button primary" href={addressOf(underWay)}>
            Continue the campaign
          </a>
        )}
        <button type="button" class={underWay ? undefined : "primary"} onClick={(): void => play(CAMPAIGN)}>
          {underWay ? "Start a new campaign" : "Start the campaign"}
        </button>
        <ScoreChoice on={forScore} onSet={setForScore} />
      </div>
      <ErrandLine errand={errand} />
      <h3 class="caption">Or play one level</h3>
      <ul class="maps">
        {maps
          .filter(({ name }) => name !== CAMPAIGN)
          .map((map) => (
            <MapChoice key={map.name} map={map} onPick={(): void => play(map.name)}>
              <Stars count={bestStars(map.title)} />
            </MapChoice>
          ))}
      </ul>
    </div>
  );
}
