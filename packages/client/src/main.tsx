import "./page/page.css";
import { type JSX, render } from "preact";
import { App, EditorApp, ReplayApp } from "./app.tsx";
import { isAtEditor } from "./editor/address.ts";
import { arrive } from "./match/arrival.ts";
import { replayInAddress } from "./replays/address.ts";

function appInAddress(): JSX.Element {
  if (isAtEditor()) return <EditorApp />;
  const replay = replayInAddress();
  return replay === undefined ? <App arrival={arrive()} /> : <ReplayApp id={replay} />;
}

render(appInAddress(), document.body);
