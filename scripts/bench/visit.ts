// A first visit to a real server on loopback, with an empty cache, until ants are seen to walk.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { launch, probe, withPage } from "./kit/browser.ts";
import { note, percentile, verdict, whole } from "./kit/figures.ts";
import { withServer } from "./kit/serving.ts";

const VISITS = 9;

interface Visit {
  ms: number;
  /** Bytes as sent, headers included. */
  files: number;
  messages: number;
}

async function visit(page: Page, url: string): Promise<Visit> {
  const tools = await page.context().newCDPSession(page);
  let [files, messages] = [0, 0];
  tools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    files += encodedDataLength;
  });
  tools.on("Network.webSocketFrameReceived", ({ response }) => {
    messages += Buffer.byteLength(response.payloadData);
  });
  await tools.send("Network.enable");
  // A person's tab is open before they go anywhere, and opening one keeps Chromium busy for a while.
  await sleep(1000);
  await page.goto(url, { waitUntil: "commit" });
  const ms = await probe<number>(page, "untilAntsWalk");
  return { ms, files, messages };
}

const browser = await launch();
await withServer({ flags: ["--seed", "1"] }, async ({ url }) => {
  const visits: Visit[] = [];
  while (visits.length < VISITS) visits.push(await withPage(browser, (page) => visit(page, url)));
  const [{ files, messages }] = visits.toSorted(
    (one, other) => other.files + other.messages - one.files - one.messages,
  );
  const kB = (bytes: number): string => `${whole(bytes / 1000)} kB`;
  verdict(files + messages < 250_000, "Under 250 kB until ants move", kB(files + messages));
  note(`  ${kB(files)} of compressed files and ${kB(messages)} of messages, in the heaviest visit`);
  const times = visits.map(({ ms }) => ms);
  const median = percentile(times, 50);
  verdict(
    median < 1000,
    "Ants moving within a second",
    `${whole(median)} ms, the median of ${VISITS} visits`,
  );
  note(`  the server's first took ${whole(times[0])} ms, and the slowest ${whole(Math.max(...times))} ms`);
}).finally(() => browser.close());
