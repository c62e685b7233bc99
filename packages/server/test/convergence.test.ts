import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readMap } from "@formicary/mapkit";
import { build } from "esbuild";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { add } from "./fixtures/bench.ts";
import { ROOT, rig, scratchFolder, until } from "./fixtures/rig.ts";
import { shown } from "./fixtures/shown.ts";
import { wireTo } from "./fixtures/wire.ts";

const DEEDS = "command command command command chat watch stall stall flow cut join hide show".split(" ");
const SEEDS = Number(process.env.FORMICARY_RUNS ?? 2);

const GAMES = {
  tally: {
    map: { name: "Slate" },
    layers: () => ["board", "heap:50000", "flood:300000", "flood:9"],
    command: (_player, count) => add(count),
  },
  colony: {
    map: readMap(readFileSync(join(ROOT, "maps/duel.json")), "duel").map,
    layers: (player) => ["overview", "surface", "scent", `nest:${player}`],
    command: (colony, count) => ({ type: "mix", colony, shares: { miner: 1 + (count % 100) } }),
  },
};

let workerFile: URL;
beforeAll(async () => {
  const outfile = join(scratchFolder(), "witness-worker.mjs");
  const entryPoints = [fileURLToPath(new URL("fixtures/witness-worker.ts", import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  workerFile = pathToFileURL(outfile);
});

const sorted = (list) => list.map((entry) => JSON.stringify(entry)).sort();

test.for([["colony", 1], ...Array.from({ length: SEEDS }, (_, seed) => ["tally", seed + 2])])(
  "joins, stalls, drops and resends, then calm: mirrors equal views, and commands count once (%s, seed %i)",
  async ([game, seed]) => {
    const { map, layers, command } = GAMES[game];
    const server = await rig({ workerFile, home: { game, map, seed, speed: 4 }, coverAfterMs: 50 });
    const { seats } = (await server.visit()).roster;
    const clients = [];
    async function arrive(player, token) {
      const wire = await wireTo(server.url);
      const connection = await server.visit({ url: wire.url, token });
      const client = { wire, connection, player, watched: layers(player) };
      if (!token && clients.length < 2) await connection.sit(seats[player]);
      if (clients.length === 0) await connection.ask("open", { spectators: true });
      if (!token && clients.length === 1) await clients[0].connection.admit(connection.person, true);
      connection.watch(client.watched);
      clients.push(client);
    }
    for (const player of [0, 1, 0]) await arrive(player);

    const script = fc.sample(fc.tuple(fc.nat(), fc.constantFrom(...DEEDS), fc.nat(15)), {
      seed,
      numRuns: 150,
      unbiased: true,
    });
    const [sent, said] = [[], []];
    for (const [count, [who, deed, dice]] of script.entries()) {
      const client = clients[who % clients.length];
      const { wire, connection, player } = client;
      if (deed === "command") {
        const order = command(player, count);
        sent.push(connection.command(order).then(({ ok }) => (ok ? [[seats[player], order]] : [])));
      } else if (deed === "chat") {
        said.push(connection.ask("chat", { text: `Line ${count}` }).then(() => `Line ${count}`));
      } else if (deed === "watch") {
        client.watched = layers(player).filter((_, at) => dice & (1 << at));
        connection.watch(client.watched);
      } else if (deed === "join") {
        if (clients.length < 7) await arrive(player, dice % 3 ? connection.token : undefined);
      } else if (deed === "hide" || deed === "show") {
        connection.ask("presence", { away: deed === "hide" });
      } else {
        wire[deed]();
      }
      await pause(dice);
    }

    for (const { wire } of clients) wire.flow();
    const [accepted, lines] = [(await Promise.all(sent)).flat(), await Promise.all(said)];
    const [{ connection: host }] = clients;
    expect(await host.pace({ paused: true })).toEqual({ ok: true });
    expect(accepted.length).toBeGreaterThan(10);
    expect(clients.some(({ wire }) => wire.connections() > 1)).toBe(true);
    for (const { connection, watched, player } of clients) {
      await until(async () => {
        const { answer } = await connection.inspect(watched);
        expect(watched.map((layer) => shown(connection.view(layer)))).toEqual(answer.views);
        expect(layers(player).filter((layer) => connection.view(layer))).toEqual(watched);
        expect(connection.roster).toEqual(host.roster);
      });
      expect(sorted(connection.chat.map(({ text }) => text))).toEqual(sorted(lines));
    }
    expect(sorted((await host.inspect([])).answer.accepted)).toEqual(sorted(accepted));
  },
);
