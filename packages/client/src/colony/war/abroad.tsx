import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { compact } from "../../page/device.ts";
import { Icon } from "../../page/icon.tsx";
import { tell } from "../../page/notice.tsx";
import { Emblem } from "../panels/emblem.tsx";
import type { Play, PlayProps } from "../state/play.ts";
import { lookInside, raidsIn } from "./raids.ts";

const FOLLOW = shortcut("Colony", "Follow a raid into the nest, or come back", "i");

/** The ways into a nest that a raid has entered, and back out of a rival's. */
export function Abroad({ play }: PlayProps): JSX.Element | null {
  const { sight } = play;
  const invaded = useComputed(() => nestInvaded(play)).value;
  const abroad = sight.abroad.value;
  const home = useComputed(() => sight.colony.value.name).value;
  const { colonies } = sight.overview.peek().facts;
  const [target, host] = [colonies[invaded ?? -1], colonies[abroad ?? -1]];

  const goHome = (): void => lookInside(play, sight.colonyId.value);
  function follow(colony: number): void {
    play.showColony(colony);
    lookInside(play, colony);
  }
  useShortcut(FOLLOW, () => {
    if (target) follow(target.id);
    else if (host) goHome();
    else tell("No raid is in a rival's nest just now.");
  });

  if (!target && !host) return null;
  return (
    <div class="alerts">
      <ul aria-label="Rivals' nests">
        {host && (
          <li>
            <Control class="panel abroad for-nest" onPress={goHome}>
              <Emblem player={host.player} />
              <span class="grow">
                Inside {host.name}. <b>Back to {home}</b>
              </span>
            </Control>
          </li>
        )}
        {target && (
          <li>
            <Control class="panel offer" tip="Look inside (I)" onPress={(): void => follow(target.id)}>
              <Icon name="attack" />
              <span class="grow">
                A raid has entered {target.name}. <b>Follow it in</b>
              </span>
            </Control>
          </li>
        )}
      </ul>
    </div>
  );
}

/** One that is not in view, and that a raid is in: one's own before an ally's. */
function nestInvaded(play: Play): number | undefined {
  const { sight } = play;
  if (sight.outcome.value) return undefined;
  const inView = compact.value && play.activeSpace.value === "surface" ? undefined : sight.nestId.value;
  const raids = raidsIn(play).filter(({ raid }) => raid.phase === "invading" && raid.target !== inView);
  return (raids.find(({ colony }) => colony === sight.colonyId.value) ?? raids.at(0))?.raid.target;
}
