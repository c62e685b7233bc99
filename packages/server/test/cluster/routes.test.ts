import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { startRedis } from "../../../../scripts/cluster/engines.ts";
import { Exchange } from "../../src/cluster/exchange.ts";
import { Routes } from "../../src/cluster/gateway/routes.ts";
import { connectRedis } from "../../src/cluster/redis.ts";
import { until } from "../fixtures/rig.ts";
import { clusterTest } from "./rig.ts";

async function gatewayAndTickNodes() {
  const engine = await startRedis();
  onTestFinished(() => engine.remove());
  const redis = await connectRedis(engine.url, pino({ enabled: false }));
  onTestFinished(redis.close);
  const heard = [];
  const routes = new Routes(redis, {
    onNotice: (_match, { json }) => heard.push(json),
    onLoss: () => heard.push("lost"),
  });
  const owners = [1, 2].map((epoch) => {
    const onItem = (line, { call }) => {
      owner.line = line;
      line.send({ call, answer: { ok: true, listing: {} } });
    };
    const exchange = new Exchange(redis, { answers: true, onItem, onBreak: () => undefined });
    const owner = {
      exchange,
      greet: () => routes.greet({ match: "m", node: exchange.address, epoch }),
      say: (json, stamp = epoch) =>
        owner.line.send({ match: "m", epoch: stamp, notice: { type: "text", json } }),
    };
    return owner;
  });
  for (const { exchange } of [routes, ...owners]) {
    await exchange.listen();
    onTestFinished(() => exchange.close());
  }
  return { heard, owners };
}

clusterTest("a gateway that knows of a later epoch drops the frames of an earlier one", async () => {
  const { heard, owners } = await gatewayAndTickNodes();
  const [former, latter] = owners;
  await former.greet();
  former.say("before");
  await latter.greet();
  await former.greet();
  former.say("stale");
  latter.say("stale too", 1);
  latter.say("after");
  await until(() => expect(heard).toContain("after"));
  expect(heard.filter((word) => word !== "before")).toEqual(["lost", "after"]);
});

clusterTest("a packet that goes missing breaks the line, and nothing after it is passed on", async () => {
  const { heard, owners } = await gatewayAndTickNodes();
  const [owner] = owners;
  await owner.greet();
  owner.line.sent++;
  owner.say("after a gap");
  await until(() => expect(heard).toEqual(["lost"]));
});
