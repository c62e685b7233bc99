import "./page/page.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { arrive } from "./match/arrival.ts";

render(<App arrival={arrive()} />, document.body);
