import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { ColonyScreen } from "./colony/screen.tsx";
import type { Arrival } from "./match/arrival.ts";
import type { VisitProps } from "./match/visit.ts";
import { Menu } from "./menu/menu.tsx";
import { PlainScreen, WaysOn } from "./menu/plain-screen.tsx";

/** By the game's id in the roster. */
const SCREENS = new Map<string, FunctionComponent<VisitProps>>([["colony", ColonyScreen]]);

export function App({ arrival }: { arrival: ReadonlySignal<Arrival> }): JSX.Element {
  return (
    <>
      <Screen arrival={arrival.value} />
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
  const { game } = arrival.visit.roster.peek();
  const Game = SCREENS.get(game);
  if (Game) return <Game key={arrival.visit} visit={arrival.visit} />;
  return (
    <PlainScreen title="This page is out of date" text={`It cannot show the game "${game}".`}>
      <WaysOn canRetry />
    </PlainScreen>
  );
}
