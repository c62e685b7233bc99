import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ColonyScreen } from "./colony/screen.tsx";
import { gameNamed } from "./games/catalogue.ts";
import type { Arrival } from "./match/arrival.ts";
import { Holding } from "./match/holding.ts";
import { Lobby } from "./match/lobby/lobby.tsx";
import { ShutOut } from "./match/shut-out.tsx";
import { Menu } from "./menu/menu.tsx";
import { PlainScreen, WaysOn } from "./menu/plain-screen.tsx";

export function App({ arrival }: { arrival: ReadonlySignal<Arrival> }): JSX.Element {
  return (
    <>
      <Screen arrival={arrival.value} />
      <Menu />
    </>
  );
}

export function ReplayApp({ id }: { id: string }): JSX.Element {
  const load = (): Promise<JSX.Element> =>
    import("./replays/page.tsx").then(({ ReplayPage }) => <ReplayPage id={id} />);
  return (
    <>
      <OnDemand load={load} what="replay" />
      <Menu />
    </>
  );
}

export function EditorApp(): JSX.Element {
  const load = (): Promise<JSX.Element> =>
    import("./editor/page.tsx").then(({ EditorPage }) => <EditorPage />);
  return (
    <>
      <OnDemand load={load} what="editor" />
      <Menu />
    </>
  );
}

/** A screen that is fetched only when it is wanted, to keep it out of a first visit. */
function OnDemand({ load, what }: { load(): Promise<JSX.Element>; what: string }): JSX.Element {
  const [page, setPage] = useState(<PlainScreen title="Formicary" text={`Fetching the ${what}…`} />);
  useEffect(() => {
    load().then(setPage, () =>
      setPage(
        <PlainScreen title={`The ${what} cannot be shown`} text="The server cannot be reached.">
          <WaysOn canRetry />
        </PlainScreen>,
      ),
    );
  }, []);
  return page;
}

function Screen({ arrival }: { arrival: Arrival }): JSX.Element {
  if (arrival.state === "joining") return <PlainScreen title="Formicary" text={arrival.text} />;
  if (arrival.state === "away") {
    return (
      <PlainScreen title={arrival.title} text={arrival.text}>
        <WaysOn canRetry={arrival.canRetry} />
      </PlainScreen>
    );
  }
  const { visit } = arrival;
  const id = visit.roster.peek().game;
  const game = gameNamed(id);
  if (game || id === "colony") {
    const load =
      game && ((): Promise<JSX.Element> => game.load().then(({ Screen }) => <Screen visit={visit} />));
    const scenes = {
      lobby: <Lobby key={visit} visit={visit} />,
      "shut-out": <ShutOut key={visit} visit={visit} />,
      game: load ? (
        <OnDemand key={visit} load={load} what="game" />
      ) : (
        <ColonyScreen key={visit} visit={visit} />
      ),
    };
    return <Holding.Provider value={game?.holding ?? "colony"}>{scenes[visit.scene.value]}</Holding.Provider>;
  }
  return (
    <PlainScreen title="This page is out of date" text={`It cannot show the game "${id}".`}>
      <WaysOn canRetry />
    </PlainScreen>
  );
}
