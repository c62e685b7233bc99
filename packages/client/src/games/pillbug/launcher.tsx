import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Toggle } from "../../page/setting.tsx";
import { ErrandLine } from "../../saves/errand.tsx";
import { RANKED } from "../../scores/wording.ts";
import type { LauncherProps } from "../parts.ts";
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
      <Toggle name={RANKED.name} note="No saves until it ends." on={forScore} onSet={setForScore} />
      <ErrandLine errand={errand} />
    </div>
  );
}
