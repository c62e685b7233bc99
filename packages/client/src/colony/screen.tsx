// First, so that each panel's own stylesheet comes after them.
import "./screen.css";
import "./compact.css";
import type { Command, Layers } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Announcements } from "../match/announcements.tsx";
import { TopBar } from "../match/top-bar.tsx";
import type { Visit, VisitProps } from "../match/visit.ts";
import { PlainScreen, WaysOn } from "../menu/plain-screen.tsx";
import { compact } from "../page/device.ts";
import { ColonyFrame, panelsOf } from "./frame.tsx";
import { LAYOUT, TOP_BAR } from "./layout.ts";
import { LivePlay, type LiveProps } from "./state/live-play.ts";

/** Waits for the first overview, so that no panel has to do without one. */
export function ColonyScreen(props: VisitProps): JSX.Element {
  const visit = props.visit as Visit<Layers, Command>;
  const [play, setPlay] = useState<LivePlay>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const { connection } = visit;
    connection.watch(["overview"]).then((answer) => {
      const overview = connection.view("overview");
      if (!answer.ok) setFailure(answer.refusal.message);
      else if (overview) setPlay(new LivePlay(visit, overview));
    });
  }, [visit]);
  if (failure !== undefined) {
    return (
      <PlainScreen title="This match cannot be shown" text={failure}>
        <WaysOn canRetry />
      </PlainScreen>
    );
  }
  return play ? <Screen play={play} /> : <PlainScreen title="Formicary" text="Finding the colony…" />;
}

function Screen({ play }: LiveProps): JSX.Element {
  const seat = useComputed(() => play.sight.owner.value.name);
  const contending = useComputed(
    () =>
      play.player.value?.lost === false && play.sight.players.value.length > 1 && !play.sight.outcome.value,
  );
  const surrender = (): void => void play.command({ type: "surrender" }, "You have surrendered.");
  const topBar = (
    <TopBar visit={play.visit} seatOnScreen={seat} onSurrender={contending.value ? surrender : undefined}>
      {panelsOf(play, TOP_BAR)}
      {!compact.value && panelsOf(play, LAYOUT.extras)}
    </TopBar>
  );
  return (
    <ColonyFrame play={play} layout={LAYOUT} topBar={topBar} notices={<Announcements visit={play.visit} />} />
  );
}
