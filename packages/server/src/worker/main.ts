// A thread that runs matches. It is always loaded built, as `dist/worker.js`.
import { parentPort } from "node:worker_threads";
import { findGame } from "@formicary/games";
import { serveMatches } from "./serve-matches.ts";

if (!parentPort) throw new Error("worker.js is started by `formicary serve`, and not by itself");
serveMatches(parentPort, findGame);
