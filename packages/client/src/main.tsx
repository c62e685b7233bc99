import "./page/page.css";
import { type JSX, render } from "preact";
import { MatchPage } from "./app.tsx";
import { isAtEditor } from "./editor/address.ts";
import { arrive } from "./match/arrival.ts";
import { Menu } from "./menu/menu.tsx";
import { OnDemand } from "./menu/on-demand.tsx";
import { replayInAddress } from "./replays/address.ts";

function pageInAddress(): JSX.Element {
  if (isAtEditor()) {
    const load = (): Promise<JSX.Element> =>
      import("./editor/page.tsx").then(({ EditorPage }) => <EditorPage />);
    return <OnDemand load={load} what="editor" />;
  }
  const id = replayInAddress();
  if (id === undefined) return <MatchPage arrival={arrive()} />;
  const load = (): Promise<JSX.Element> =>
    import("./replays/page.tsx").then(({ ReplayPage }) => <ReplayPage id={id} />);
  return <OnDemand load={load} what="replay" />;
}

render(
  <>
    {pageInAddress()}
    <Menu />
  </>,
  document.body,
);
