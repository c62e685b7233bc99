// A thread that plays one bout. It is always loaded built, as `dist/bout-worker.js`.
import { parentPort, workerData } from "node:worker_threads";
import { playBout } from "./bout.ts";

// Or a bot's file that awaits for ever would simply end the thread, where it should be seen to hang.
setInterval(() => undefined, 2 ** 30);
parentPort?.postMessage(await playBout(workerData.bout, workerData.doing));
