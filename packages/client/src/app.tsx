import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { ColonyScreen } from "./colony/screen.tsx";
import { gameNamed } from "./games/catalogue.ts";
import type { Arrival } from "./match/arrival.ts";
import { Holding } from "./match/holding.ts";
import { Lobby } from "./match/lobby/lobby.tsx";
import { ShutOut } from "./match/shut-out.tsx";
import type { VisitProps } from "./match/visit.ts";
import { OnDemand } from "./menu/on-demand.tsx";
import { PlainScreen, WaysOn } from "./menu/plain-screen.tsx";

export function MatchPage(props: { arrival: ReadonlySignal<Arrival> }): JSX.Element {
  const arrival = props.arrival.value;
  if (arrival.state === "here") return <Scene key={arrival.visit} visit={arrival.visit} />;
  if (arrival.state === "joining") return <PlainScreen title="Formicary" text={arrival.text} />;
  return (
    <PlainScreen title={arrival.title} text={arrival.text}>
      <WaysOn canRetry={arrival.canRetry} />
    </PlainScreen>
  );
}

/** The colony's screen comes with the page, and every other game's is fetched. */
function Scene({ visit }: VisitProps): JSX.Element {
  const id = visit.roster.peek().game;
  const game = gameNamed(id);
  if (!game && id !== "colony") {
    return (
      <PlainScreen title="This page is out of date" text={`It cannot show the game "${id}".`}>
        <WaysOn canRetry />
      </PlainScreen>
    );
  }
  const load =
    game && ((): Promise<JSX.Element> => game.load().then(({ Screen }) => <Screen visit={visit} />));
  const scenes = {
    lobby: <Lobby visit={visit} />,
    "shut-out": <ShutOut visit={visit} />,
    game: load ? <OnDemand load={load} what="game" /> : <ColonyScreen visit={visit} />,
  };
  return <Holding.Provider value={game?.holding ?? "colony"}>{scenes[visit.scene.value]}</Holding.Provider>;
}
