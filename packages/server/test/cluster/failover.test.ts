import { connect } from "@formicary/sdk";
import { expect, onTestFinished } from "vitest";
import { until } from "../fixtures/rig.ts";
import { clusterOf, clusterTest, duelOn, refusalsIn, SOUND } from "./rig.ts";

clusterTest("a match outlives its owner twice running, and a gateway", async () => {
  const cluster = await clusterOf();
  const duel = await duelOn(cluster);

  const first = cluster.ownerOf(duel.match);
  await first.stop("SIGKILL");
  await duel.playsOn();
  const second = cluster.ownerOf(duel.match);
  expect(second).not.toBe(first);
  await Promise.all([second.stop("SIGKILL"), first.start()]);
  await duel.playsOn();

  const [red, blue] = duel.players;
  const [lost, other] = cluster.gateways;
  await lost.stop("SIGKILL");
  await duel.playsOn([blue]);
  const elsewhere = await connect({ url: other.url, match: duel.match, token: red.connection.token });
  onTestFinished(() => elsewhere.close());
  expect(elsewhere.roster.people.find(({ id }) => id === elsewhere.person).seat).toBe("red");
  await lost.start();
  await duel.playsOn();

  expect([await duel.audit(), refusalsIn(duel)]).toEqual([SOUND, []]);
});

clusterTest("a node's many contests outlive it twice running, with whole recordings", async () => {
  const cluster = await clusterOf({ tickNodes: 1, flags: ["--max-replay-files", "100"] });
  const [node] = cluster.tickNodes;
  const duels = [];
  // From the ninth on, a recovered match puts its checkpoint off.
  while (duels.length < 11) duels.push(await duelOn(cluster));
  for (let deaths = 0; deaths < 2; deaths++) {
    await node.stop("SIGKILL");
    await node.start();
    await Promise.all(duels.map((duel) => duel.playsOn()));
  }
  for (const duel of duels) expect([await duel.audit(), refusalsIn(duel)]).toEqual([SOUND, []]);
});

clusterTest("an owner that is frozen and woken adds nothing, and then works on", async () => {
  const cluster = await clusterOf();
  const duel = await duelOn(cluster);

  const frozen = cluster.ownerOf(duel.match);
  frozen.signal("SIGSTOP");
  await duel.playsOn();
  frozen.signal("SIGCONT");
  const hasLetGo = ({ msg, match }) => msg === "Match closed" && match === duel.match;
  await until(() => expect(frozen.logged.some(hasLetGo)).toBe(true));
  await duel.playsOn();

  await cluster.ownerOf(duel.match).stop();
  await duel.playsOn();
  expect(cluster.ownerOf(duel.match)).toBe(frozen);
  expect([await duel.audit(), refusalsIn(duel)]).toEqual([SOUND, []]);
});

clusterTest("a rolling restart ends no game, nor a lobby", async () => {
  const cluster = await clusterOf();
  const duel = await duelOn(cluster);
  const { url } = cluster.gateways[0];
  await fetch(`${url}/api/matches`, {
    method: "POST",
    headers: JSON_BODY,
    body: '{"lobby":true,"listed":true}',
  });
  const idsNow = async () => (await (await fetch(`${url}/api/matches`)).json()).map(({ id }) => id).sort();
  const before = await idsNow();

  for (const node of cluster.nodes) {
    await node.stop();
    await node.start();
    await duel.playsOn();
  }
  expect([before.length > 1, await idsNow()]).toEqual([true, before]);
  expect([await duel.audit(), refusalsIn(duel)]).toEqual([SOUND, []]);
  expect(cluster.nodes.flatMap(({ logged }) => logged.filter(({ level }) => level >= 50))).toEqual([]);
});

const JSON_BODY = { "Content-Type": "application/json" };
