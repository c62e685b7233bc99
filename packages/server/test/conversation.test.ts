import { createMatch } from "@formicary/sdk";
import { expect, test } from "vitest";
import { shippedMap } from "../../mapkit/test/shipped-maps.ts";
import { blocksIn, page, section } from "../../protocol/test/pages.ts";
import { BUILT_WORKER, rig } from "./fixtures/rig.ts";

const conversation = section(page("protocol"), "## A conversation");
/** What differs from run to run. */
const VARYING = ["sid", "match", "token", "tick", "seconds"];

/** Engine.IO's long polling with no library, so that the packets are the page's to the letter. */
async function poller(url: string) {
  const address = `${url}/socket.io/?EIO=4&transport=polling`;
  const opening = await (await fetch(address)).text();
  const session = `${address}&sid=${JSON.parse(opening.slice(1)).sid}`;
  const unread = [opening];
  const send = async (body: string) => (await fetch(session, { method: "POST", body })).text();
  async function receive() {
    while (unread.length === 0) unread.push(...(await (await fetch(session)).text()).split("\x1e"));
    const packet = unread.shift();
    if (packet === "2") await send("3");
    return packet === "2" || packet.startsWith('42["roster"') ? receive() : packet;
  }
  return { send, receive };
}

function steady(packet: string) {
  const [, head, json] = /^(\d+)(.*)$/.exec(packet);
  return [head, JSON.parse(json, (key, value) => (VARYING.includes(key) ? typeof value : value))];
}

test("the conversation in docs/protocol.md is the one that a server has", async () => {
  const server = await rig({
    workerFile: BUILT_WORKER,
    home: { game: "scentbreaker", map: shippedMap("scentbreaker"), seed: 1, speed: 1 },
  });
  const { id, hostToken } = await createMatch(JSON.parse(blocksIn(conversation, "json")[0]), server.url);
  const { send, receive } = await poller(server.url);
  const lines = blocksIn(conversation, "text")[0].replaceAll(/\n +/g, "").split("\n");
  expect(lines.join()).toMatch(/"join".*"sit".*"watch".*"command".*"refusal"/);
  for (const line of lines) {
    const packet = line.slice(2);
    if (line.startsWith("<")) expect(steady(await receive())).toEqual(steady(packet));
    else await send(packet.replace("MATCH", id).replace("HOST_TOKEN", hostToken));
  }
});
