// The map `supercolony` on the built server: its memory with all that a server does for it, and what small matches
// beside it feel.
import { randomUUID } from "node:crypto";
import { setTimeout as rest } from "node:timers/promises";
import { downloadSave, saveMatch, uploadSave } from "@formicary/sdk";
import type { Served } from "../soak/served.ts";
import { MB, note, verdict, whole } from "./kit/figures.ts";
import { must, playFor, report, seatedAt } from "./kit/player.ts";
import { gaugesOf, type Page, withServer } from "./kit/serving.ts";
import { supercolonyOf } from "./kit/workloads.ts";

const SMALL_MATCHES = 20;
const SETTLING_SECONDS = 10;
const SECONDS = 25;

/** The most that the server has resident while `work` goes on, looked at five times a second. */
async function peakMbDuring(server: Served, work: () => Promise<unknown>): Promise<number> {
  let [peak, isDone] = [0, false];
  const done = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    peak = Math.max(peak, (await gaugesOf(server)).residentBytes);
    await Promise.race([done, rest(200)]);
  }
  return peak / MB;
}

async function playAndStore(server: Served, giant: Page): Promise<void> {
  const [{ url }, owner] = [server, { key: randomUUID() }];
  let file: Uint8Array = new Uint8Array();
  const weigh = async (name: string, work: () => Promise<unknown>): Promise<void> => {
    const peak = await peakMbDuring(server, work);
    verdict(peak < 500, `The whole server under 500 MB, ${name}`, `a peak of ${whole(peak)} MB resident`);
  };
  const saveHalfway = async (): Promise<void> => {
    await rest(SECONDS * 500);
    const { id } = await saveMatch({ match: giant.roster.match, token: giant.token }, url, owner);
    file = await downloadSave(id, url, owner);
  };
  await weigh("in play with checkpoints", async () => {
    await rest(SETTLING_SECONDS * 1000);
    report("Supercolony", [await playFor(giant, SECONDS)]);
  });
  await weigh("recording and saving too", async () => {
    must(await giant.ask("record", { on: true }));
    const [stint] = await Promise.all([playFor(giant, SECONDS), saveHalfway()]);
    report("Supercolony, recorded", [stint]);
  });
  await weigh("checking an upload of that save", () => uploadSave(file, "Supercolony", url, owner));
  note(`  the save is ${whole(file.length / 1000)} kB`);
}

await withServer({ maps: { small: supercolonyOf(500) } }, async (server) => {
  const giant = await seatedAt({ map: "supercolony" }, server.url);
  const pages: Page[] = [];
  const playSmall = async (name: string): Promise<void> =>
    report(
      `${SMALL_MATCHES} matches of 500 ants ${name}`,
      await Promise.all(pages.map((page) => playFor(page, 15))),
    );
  try {
    await playAndStore(server, giant);
    await giant.ask("record", { on: false });
    while (pages.length < SMALL_MATCHES)
      pages.push(await seatedAt({ map: "small", seed: pages.length }, server.url));
    await rest(SETTLING_SECONDS * 1000);
    await playSmall("beside it");
    await giant.pace({ speed: "max" });
    await playSmall("beside it at top speed");
    await giant.pace({ paused: true });
    await playSmall("with it paused");
  } finally {
    for (const page of [giant, ...pages]) page.close();
  }
});
