import type { JSX } from "preact";
import { figure } from "../../page/numbers.ts";
import { capitalised } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { Card, lose } from "./card.tsx";
import { HEALTH_COLOUR, Level } from "./readings.tsx";

export function CreatureCard({ play }: PlayProps): JSX.Element | null {
  const inspected = play.inspected.value;
  return inspected?.about === "creature" ? <Details play={play} id={inspected.id} /> : null;
}

function Details({ play, id }: PlayProps & { id: number }): JSX.Element | null {
  const creature = useReport(play, { about: "creature", id }, (last) =>
    lose(play, `The ${last?.kind ?? "creature"} is gone.`),
  );
  if (!creature) return null;
  const { kind, doing, health, fullHealth, food, advice } = creature;
  return (
    <Card
      play={play}
      label="Creature"
      name={capitalised(kind)}
      note={food > 0 ? `worth ${figure(food)} food` : undefined}
    >
      <p>{doing}</p>
      {health > 0 && <Level name="Health" have={health} most={fullHealth} colour={HEALTH_COLOUR} />}
      <p class="soft">{advice}</p>
    </Card>
  );
}
