import "./page/page.css";
import { render } from "preact";
import { App, ReplayApp } from "./app.tsx";
import { arrive } from "./match/arrival.ts";
import { replayInAddress } from "./replays/address.ts";

const replay = replayInAddress();
render(replay === undefined ? <App arrival={arrive()} /> : <ReplayApp id={replay} />, document.body);
