import type { JSX } from "preact";
import { figure } from "../../page/numbers.ts";
import { capitalised } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { CardHead } from "./ant-actions.tsx";
import { Level, lose } from "./readings.tsx";

export function CreatureCard({ play }: PlayProps): JSX.Element | null {
  const inspected = play.inspected.value;
  return inspected?.about === "creature" ? <Card play={play} id={inspected.id} /> : null;
}

function Card({ play, id }: PlayProps & { id: number }): JSX.Element | null {
  const creature = useReport(play, { about: "creature", id }, (last) =>
    lose(play, `The ${last?.kind ?? "creature"} is gone.`),
  );
  if (!creature) return null;
  const { kind, doing, health, fullHealth, food, advice } = creature;
  return (
    <section class="panel card" aria-label="Creature">
      <CardHead play={play}>
        <b>{capitalised(kind)}</b> {food > 0 && <span class="soft">worth {figure(food)} food</span>}
      </CardHead>
      <p>{doing}</p>
      {health > 0 && <Level name="Health" have={health} most={fullHealth} colour="#ea6f3b" />}
      <p class="soft">{advice}</p>
    </section>
  );
}
