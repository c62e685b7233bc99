import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ColonyScreen } from "./colony/screen.tsx";
import type { Arrival } from "./match/arrival.ts";
import { Holding } from "./match/holding.ts";
import { Lobby } from "./match/lobby/lobby.tsx";
import { ShutOut } from "./match/shut-out.tsx";
import type { VisitProps } from "./match/visit.ts";
import { Menu } from "./menu/menu.tsx";
import { PlainScreen, WaysOn } from "./menu/plain-screen.tsx";

interface Game {
  Screen: FunctionComponent<VisitProps>;
  /** What a player has in it. */
  holding: string;
}

/** By the game's id in the roster. */
const GAMES = new Map<string, Game>([["colony", { Screen: ColonyScreen, holding: "colony" }]]);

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
  return <OnDemand load={load} waiting="Fetching the replay…" failed="This replay cannot be shown" />;
}

export function EditorApp(): JSX.Element {
  const load = (): Promise<JSX.Element> =>
    import("./editor/page.tsx").then(({ EditorPage }) => <EditorPage />);
  return <OnDemand load={load} waiting="Fetching the editor…" failed="The editor cannot be shown" />;
}

/** A page that is fetched only when it is wanted, to keep it out of a first visit. */
function OnDemand(props: { load(): Promise<JSX.Element>; waiting: string; failed: string }): JSX.Element {
  const [page, setPage] = useState(<PlainScreen title="Formicary" text={props.waiting} />);
  useEffect(() => {
    props.load().then(setPage, () =>
      setPage(
        <PlainScreen title={props.failed} text="The server cannot be reached.">
          <WaysOn canRetry />
        </PlainScreen>,
      ),
    );
  }, []);
  return (
    <>
      {page}
      <Menu />
    </>
  );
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
  const game = GAMES.get(id);
  if (game) {
    const Scene = { lobby: Lobby, "shut-out": ShutOut, game: game.Screen }[visit.scene.value];
    return (
      <Holding.Provider value={game.holding}>
        <Scene key={visit} visit={visit} />
      </Holding.Provider>
    );
  }
  return (
    <PlainScreen title="This page is out of date" text={`It cannot show the game "${id}".`}>
      <WaysOn canRetry />
    </PlainScreen>
  );
}
