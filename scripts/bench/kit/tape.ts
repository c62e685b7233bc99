// What a server sent to one page, kept so that other pages can be sent it while the server's core stays free.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import express from "express";
import type { Page } from "playwright-core";
import { Server } from "socket.io";

/** Socket.IO packets, each with its time in milliseconds. */
export type Tape = { at: number; packet: string }[];

/** A match on a server. */
export interface Hosted {
  url: string;
  id: string;
}

async function tickOf({ url, id }: Hosted): Promise<number> {
  return ((await (await fetch(`${url}/api/matches/${id}`)).json()) as { tick: number }).tick;
}

export async function untilSecond(match: Hosted, second: number): Promise<void> {
  while ((await tickOf(match)) < second * TICKS_PER_SECOND) await sleep(250);
}

/** If the match ran slower than its speed, the tape is quickened, so that a page is spared no work. */
export async function record(page: Page, match: Hosted, seconds: number, speed = 1): Promise<Tape> {
  const tape: Tape = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      // Events and answers, without Engine.IO's own digit.
      if (/^4[23]/.test(String(payload)))
        tape.push({ at: performance.now(), packet: String(payload).slice(1) });
    }),
  );
  // This page need not draw.
  await page.addInitScript("window.requestAnimationFrame = () => 0");
  await page.goto(`${match.url}/m/${match.id}`);
  await page.locator(".surface canvas").waitFor({ state: "attached" });
  const [first, began] = [(await tickOf(match)) / TICKS_PER_SECOND, performance.now()];
  await untilSecond(match, first + seconds * speed);
  const pace = Math.min(1, (seconds * 1000) / (performance.now() - began));
  return tape.map(({ at, packet }) => ({ at: Math.max(0, at - began) * pace, packet }));
}

/** Serves the built page, and plays the tape from its start to each that connects. */
export async function playBack(tape: Tape): Promise<{ url: string; stop(): Promise<void> }> {
  const http = express().use(express.static("dist/client")).listen(0, "127.0.0.1");
  await once(http, "listening");
  const sockets = new Server(http);
  sockets.on("connection", async ({ conn }) => {
    const asked = new Set<string | undefined>();
    conn.on("message", (packet) => asked.add(/^2(\d+)/.exec(String(packet))?.[1]));
    const isOpen = (): boolean => conn.readyState === "open";
    let began = performance.now();
    for (const { at, packet } of tape) {
      const answers = /^3(\d+)/.exec(packet)?.[1];
      while (answers && !asked.has(answers) && isOpen()) await sleep(5);
      if (at === 0) began = performance.now();
      if (began + at > performance.now()) await sleep(began + at - performance.now());
      if (!isOpen()) return;
      conn.send(packet);
    }
    conn.close();
  });
  return { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`, stop: () => sockets.close() };
}
