import type { Command, Layers } from "@formicary/protocol/colony";
import { connect, createMatch } from "@formicary/sdk";
import { expect, onTestFinished } from "vitest";
import { serve } from "./harness.ts";

/**
 * A paused match whose host has no seat and takes each tick by hand. The page's commands then fall on the
 * same ticks however busy the machine is, and so the same game is played every time.
 */
export async function hostMatch(map: string, seed: number) {
  // Each tick is a request here, so they come far faster than any player's.
  const { url } = await serve("--speed", "0.25", "--max-request-rate", "100000");
  const { id, hostToken } = await createMatch({ map, seed, speed: 0.25 }, url);
  const connection = await connect<Layers, Command>({ url, match: id, hostToken });
  onTestFinished(() => connection.close());
  await connection.pace({ paused: true });
  await connection.watch(["overview", "surface", "nest:0"]);
  const view = <Layer extends keyof Layers & string>(layer: Layer) => connection.view(layer) as Layers[Layer];
  let tick = connection.tick;

  async function playTo(seconds: number) {
    while (tick < seconds * 10) {
      const ticks = Math.min(50, seconds * 10 - tick);
      const answers = await Promise.all(Array.from({ length: ticks }, () => connection.step()));
      expect(answers.at(-1)).toMatchObject({ ok: true });
      tick = Math.max(...answers.map((answer) => (answer.ok ? answer.tick : 0)));
    }
    // Watching afresh brings every layer up to this tick.
    await connection.watch([]);
    await connection.watch(["overview", "surface", "nest:0"]);
  }

  /** Looks every few game seconds, and fails if it has not come about by the deadline. */
  async function playUntil(deadline: number, hasHappened: () => unknown) {
    while (!hasHappened() && tick < deadline * 10) await playTo(Math.floor(tick / 10) + 3);
    expect(hasHappened(), `${hasHappened} by ${deadline} s`).toBeTruthy();
  }

  return { address: `${url}/m/${id}`, view, playTo, playUntil };
}
