import "./screen.css";
import {
  type Command,
  isHero,
  type RaidFacts,
  type RaidView,
  reportSchema,
  TICKS_PER_SECOND,
} from "@formicary/protocol/raid";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { VisitProps } from "../../match/visit.ts";
import { shown as menuTab } from "../../menu/opening.ts";
import { Meter } from "../../page/meter.tsx";
import { clock } from "../../page/numbers.ts";
import type { Moment, ViewingProps } from "../../replays/viewing.ts";
import { Quit } from "../shell/quit.tsx";
import { commander, GameScreen, Pause, Reading, ReplayScreen, WAITING } from "../shell/screen.tsx";
import { useCues } from "../shell/sound.tsx";
import { type Showing, useLiveView, useReplayedView } from "../shell/watching.ts";
import { cueBetween } from "./cues.ts";
import { Ending, headlineOf } from "./ending.tsx";
import { Field } from "./field.tsx";
import { RaidGuide } from "./guide.tsx";
import { Muster } from "./muster.tsx";
import { keepProgress } from "./progress.ts";
import { Respite } from "./respite.tsx";
import { Tray } from "./tray.tsx";

export function Screen({ visit }: VisitProps): JSX.Element {
  const shown = useLiveView<RaidView>(visit, "field");
  return shown.value ? <Raid visit={visit} shown={shown as Showing<RaidView>} /> : WAITING;
}

function Raid({ visit, shown }: VisitProps & { shown: Showing<RaidView> }): JSX.Element {
  const { facts } = shown.value.view;
  const point = useSignal(1);
  const send = commander<Command>(visit);
  const plays = visit.seat.value !== undefined && !facts.over;
  useSignalEffect(() => {
    if (visit.seat.value !== undefined) keepProgress(visit.roster.value, shown.value.view.facts);
  });
  useCues(facts, cueBetween);

  const respite = plays && facts.phase === "battle" && <Respite visit={visit} />;
  const controls = (
    <>
      <Pause visit={visit} />
      <RaidGuide facts={facts}>{respite}</RaidGuide>
      {plays && (
        <Quit name="Quit" question="Call off the raid?" onSure={(): void => send({ type: "quit" })}>
          It ends for everyone who shares it. To go on later, close the page instead: the raid waits.
          {respite}
        </Quit>
      )}
    </>
  );
  const tray = <Tray facts={facts} point={point} send={send} barred={visit.seatBarred.value} />;
  return (
    <GameScreen
      class="raid"
      visit={visit}
      readings={<Readings facts={facts} />}
      controls={controls}
      footer={facts.phase === "muster" && plays ? <Muster facts={facts} send={send} /> : tray}
    >
      <Field shown={shown} point={point} onLead={(cell): void => send({ type: "lead", ...cell })} />
      {menuTab.value !== undefined && respite}
      {facts.over ? <Ending visit={visit} facts={facts} /> : <Banner facts={facts} />}
    </GameScreen>
  );
}

export function Replay({ viewing }: ViewingProps): JSX.Element {
  const shown = useReplayedView<RaidView>(viewing, "field");
  const { facts } = shown.value.view;
  const moments = useMemo(
    () =>
      viewing.programme.marks.slice(0, 100).flatMap(({ tick, seat, event }): Moment[] => {
        const report = reportSchema.safeParse(event).data;
        return report
          ? [{ tick, seat, text: headlineOf(facts, report), weight: 0, look: () => undefined }]
          : [];
      }),
    [viewing],
  );
  return (
    <ReplayScreen class="raid" viewing={viewing} moments={moments} readings={<Readings facts={facts} />}>
      <Field shown={shown} />
      {!facts.over && <Banner facts={facts} />}
    </ReplayScreen>
  );
}

function Readings({ facts }: { facts: RaidFacts }): JSX.Element {
  const { names, level, ticks, parSeconds, seconds, rules } = facts;
  const buildings = Object.values(facts.structures).filter(({ kind }) => kind !== "wall");
  const hero = Object.values(facts.units).find(({ kind }) => isHero(kind));
  const elapsed = ticks / TICKS_PER_SECOND;
  return (
    <>
      <Reading name={names.length > 1 ? `Level ${level + 1} of ${names.length}` : "Raid"} minor>
        {names[level]}
      </Reading>
      <Reading name="Time">
        {clock(elapsed)}{" "}
        <small class={elapsed > parSeconds ? "soft" : "good"}>
          {elapsed > parSeconds ? `of ${clock(seconds)}` : `par ${clock(parSeconds)}`}
        </small>
      </Reading>
      <Reading name="Razed">
        {buildings.filter(({ health }) => health === 0).length} / {buildings.length}
      </Reading>
      {(hero || ticks > 0) && (
        <Reading name="Hero" minor>
          {hero ? <Meter fraction={hero.health / rules[hero.kind].health} colour="var(--good)" /> : "Fallen"}
        </Reading>
      )}
    </>
  );
}

function Banner({ facts }: { facts: RaidFacts }): JSX.Element {
  const report = facts.phase === "aftermath" ? facts.reports[facts.level] : undefined;
  const text = facts.waiting ? "The raid waits for its players" : report && headlineOf(facts, report);
  return (
    <div class="raid-banner" role="status">
      {text && <p class="panel">{text}</p>}
    </div>
  );
}
