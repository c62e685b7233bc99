import type { ColonyFacts, RaidAim } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Control } from "../../page/control.tsx";
import { duration } from "../../page/numbers.ts";
import { Card } from "../panels/card.tsx";
import { Emblem } from "../panels/emblem.tsx";
import type { PlayProps } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { AimChoice } from "./aim-choice.tsx";
import { lookInside, plantRaid, raidsIn } from "./raids.ts";
import { doorNear, rivalsOf, truceBetween } from "./rivals.ts";

export function RivalCard({ play }: PlayProps): JSX.Element | null {
  const inspected = play.inspected.value;
  if (inspected?.about !== "rival") return null;
  const rivals = rivalsOf(play.sight.overview.value.facts, play.player.value);
  const rival = rivals.find(({ id }) => id === inspected.colony);
  return rival ? <Details key={rival.id} play={play} rival={rival} /> : null;
}

function Details({ play, rival }: PlayProps & { rival: ColonyFacts }): JSX.Element {
  const { sight } = play;
  const [aim, setAim] = useState<RaidAim>(rival.queenAlive ? "queen" : "stores");
  const owner = sight.players.value[rival.player];
  const truce = truceBetween(owner, play.player.value ?? owner);
  const barred = play.barred.value;

  // A mound that is being raided has the raid's card, so that a second press plants no second flag.
  const flag = raidsIn(play).find(
    ({ colony, raid }) => colony === sight.colonyId.value && raid.target === rival.id,
  );
  useLayoutEffect(() => {
    if (flag) inspect(play, { about: "flag", colony: flag.colony, id: flag.id });
  }, [flag?.id]);

  function raid(): void {
    const door = doorNear([rival], sight.colony.value, Number.POSITIVE_INFINITY);
    if (door) plantRaid(play, door, { x: door.entrance.x, y: door.entrance.y }, { aim });
  }

  return (
    <Card
      play={play}
      label="Rival colony"
      name={
        <>
          <Emblem player={rival.player} /> {rival.name}
        </>
      }
      note={`${owner.name}, rival`}
    >
      <p class="soft">
        {rival.queenAlive
          ? `A raid sends half of ${sight.colony.value.name}'s warriors, once they have eaten and gathered.`
          : "Its queen is dead, but food may be left in it."}
        {truce > 0 && <span class="waiting">The truce holds for {duration(truce)} more.</span>}
      </p>
      <AimChoice aim={aim} barred={barred} onChoose={setAim} />
      <div class="ant-actions">
        <Control class="primary" barred={barred} onPress={raid}>
          Raid
        </Control>
        <Control tip="See what your ants know of its nest" onPress={(): void => lookInside(play, rival.id)}>
          Look inside
        </Control>
      </div>
    </Card>
  );
}
