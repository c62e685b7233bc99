import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ErrandLine } from "../../saves/errand.tsx";
import type { LauncherProps } from "../parts.ts";
import { ScoreChoice } from "../shell/scoring.tsx";
import { MapChoice, startSeated, useStarting } from "../shell/starting.tsx";

/** In the order that they are offered, before any of the operator's own. */
const SHIPPED = new Map([
  ["pillbug", "Classic"],
  ["pillbug-waves", "Waves"],
  ["pillbug-plain", "Classic, with plain bounces"],
]);

export function Launcher({ maps }: LauncherProps): JSX.Element {
  const [forScore, setForScore] = useState(true);
  const { errand, start } = useStarting();
  const offered = [
    ...[...SHIPPED.keys()].flatMap((name) => maps.filter((map) => map.name === name)),
    ...maps.filter(({ name }) => !SHIPPED.has(name)),
  ];
  return (
    <div class="launcher">
      <div class="row">
        <ScoreChoice on={forScore} onSet={setForScore} />
      </div>
      <ErrandLine errand={errand} />
      <ul class="maps">
        {offered.map((map) => (
          <MapChoice
            key={map.name}
            map={map}
            onPick={(): void => start(() => startSeated({ map: map.name, ranked: forScore && map.rankable }))}
          >
            {SHIPPED.get(map.name)}
          </MapChoice>
        ))}
      </ul>
    </div>
  );
}
