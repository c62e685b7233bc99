import { expect, test } from "vitest";
import { personIn, refusal } from "../../server/test/fixtures/bench.ts";
import { next, rig, until } from "../../server/test/fixtures/rig.ts";
import { wireTo } from "../../server/test/fixtures/wire.ts";
import { createMatch } from "../src/index.ts";

test("what is watched in a lobby comes when it starts, or for a spectator when it ends", async () => {
  const server = await rig();
  const { id: match, hostToken } = await createMatch({ lobby: true }, server.url);
  const host = await server.seated("red", { match, hostToken });
  const [guest, watcher] = [await server.seated("blue", { match }), await server.visit({ match })];
  expect(await guest.watch(["board", "secret"])).toMatchObject(refusal("in-lobby"));
  await watcher.watch(["board"]);
  await guest.ask("ready", { ready: true });
  await host.ask("start", {});
  await until(() => expect(guest.view("board").facts.audience).toBe("blue"));
  expect(await watcher.inspect("total")).toMatchObject(refusal("no-spectators"));
  expect(watcher.view("board")).toBeUndefined();

  await host.command({ type: "win" });
  for (const each of [guest, watcher]) {
    await until(() => expect(each.view("board").facts.audience).toBe("spectators"));
  }
});

test("a view is dropped when its audience changes, even during a drop", async () => {
  const server = await rig();
  const wire = await wireTo(server.url);
  const [host, guest] = [await server.seated(), await server.seated("red", { url: wire.url })];
  await host.admit(guest.person, true);
  for (const each of [host, guest]) await each.watch(["board", "secret"]);
  wire.stall();
  await host.ask("unseat", { person: guest.person });
  await host.stand();
  wire.cut();
  for (const each of [host, guest]) {
    await until(() => expect(each.view("board").facts.audience).toBe("spectators"));
    expect(each.view("secret")).toBeUndefined();
  }
});

test("across a drop, a line is said once and heard once, a new name stays, and a ping is not repeated", async () => {
  const server = await rig();
  const wire = await wireTo(server.url);
  const [speaker, listener] = [await server.visit({ url: wire.url, name: "Old" }), await server.visit()];
  const [heard, pings] = [[], []];
  speaker.on("chat", ({ text }) => heard.push(text));
  listener.on("ping", (ping) => pings.push(ping));
  await speaker.ask("rename", { name: "New" });
  await speaker.ask("chat", { text: "before" });
  wire.stall();
  const ping = speaker.ask("ping", { layer: "board", x: 1, y: 2 });
  const line = speaker.ask("chat", { text: "during" });
  await until(() => expect(listener.chat).toHaveLength(2));
  wire.cut();
  expect([await ping, await line]).toMatchObject([refusal("disconnected"), { ok: true }]);
  await speaker.ask("chat", { text: "after" });
  await until(() => expect(listener.chat.at(-1)).toMatchObject({ number: 3, name: "New", text: "after" }));
  expect(heard).toEqual(["before", "during", "after"]);
  expect(pings).toMatchObject([{ name: "New", x: 1, y: 2 }]);
});

test("a hidden page is still away after a rejoin, and is told since when as it returns", async () => {
  const server = await rig({ accountAfterMs: 0 });
  const wire = await wireTo(server.url);
  const player = await server.seated("red", { url: wire.url });
  const returns = [];
  player.on("returned", (tick) => returns.push(tick));
  const { tick } = await player.step();
  await player.ask("presence", { away: true });
  await player.step();
  wire.cut();
  await next(player, "status");
  await next(player, "status");
  expect([personIn(player.roster, player).away, returns]).toEqual([true, []]);
  await player.ask("presence", { away: false });
  expect(returns).toEqual([tick]);
});

test("someone whom the host turns down is told", async () => {
  const server = await rig();
  const [host, asker] = [await server.seated(), await server.visit()];
  await asker.sit("red");
  const declined = next(asker, "declined");
  await host.admit(asker.person, false);
  expect(await declined).toMatchObject({ code: "declined" });
});
