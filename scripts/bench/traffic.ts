// Every byte that the built server sends each player of a four-player match, through a day and a night.
import { once } from "node:events";
import { type AddressInfo, createConnection, createServer, type Server } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout as rest } from "node:timers/promises";
import { connect, createMatch } from "@formicary/sdk";
import { note, sum, verdict, whole } from "./kit/figures.ts";
import { must, takeColony } from "./kit/player.ts";
import { type Page, withServer } from "./kit/serving.ts";
import { supercolonyOf } from "./kit/workloads.ts";

const ANTS = 5000;
const [SPELLS, SPELL_SECONDS] = [24, 10];
const MOST_BYTES = 40_000;

/** A player whose connection passes through a meter. */
interface Metered {
  page: Page;
  meter: Server;
  /** What came in each spell so far. The first is for joining. */
  spells: number[];
}

async function meteredAt(url: string, match: string, hostToken?: string): Promise<Metered> {
  const spells = [0];
  const meter = createServer((near) => {
    const far = createConnection(Number(new URL(url).port), "127.0.0.1");
    far.on("data", ({ length }) => {
      spells[spells.length - 1] += length;
    });
    pipeline(near, far, near, () => undefined);
  });
  await once(meter.listen(0, "127.0.0.1"), "listening");
  const { port } = meter.address() as AddressInfo;
  return { page: await connect({ url: `http://127.0.0.1:${port}`, match, hostToken }), meter, spells };
}

function bustleAt(players: Metered[]): string {
  const figures = players.flatMap(({ page }, at) => page.view("overview")?.facts.colonies[at].figures ?? []);
  const [ants, income] = [sum(figures.map(({ ants }) => ants)), sum(figures.map(({ income }) => income))];
  return `${whole(ants)} ants delivering ${whole(income)} food a minute`;
}

const map = supercolonyOf(ANTS);
await withServer({ maps: { contested: map } }, async ({ url }) => {
  const { id, hostToken } = await createMatch({ map: "contested", seed: 1, lobby: true }, url);
  const players: Metered[] = [];
  try {
    for (const place of map.colonies.keys()) {
      players.push(await meteredAt(url, id, place === 0 ? hostToken : undefined));
      const { page } = players[place];
      must(await page.sit(page.roster.seats[place]));
    }
    for (const { page } of players) must(await page.ask("ready", { ready: true }));
    must(await players[0].page.ask("start", {}));
    await Promise.all(players.map(({ page }, place) => takeColony(page, place)));
    const bustles: string[] = [];
    while (bustles.length < SPELLS) {
      for (const { spells } of players) spells.push(0);
      await rest(SPELL_SECONDS * 1000);
      bustles.push(bustleAt(players));
    }
    const rates = players.map(({ spells }) => spells.slice(1).map((bytes) => bytes / SPELL_SECONDS));
    const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
    const [means, worst] = [rates.map((each) => sum(each) / SPELLS), Math.max(...rates.flat())];
    verdict(worst < MOST_BYTES, "Under 40 kB a second for a player", means.map(kB).join(", "));
    note(
      `  ${kB(worst)} a second in anyone's busiest ${SPELL_SECONDS} s, and ${kB(players[0].spells[0])} to join`,
    );
    note(`  after a minute ${bustles[5]}, and at tick ${players[0].page.tick} ${bustles[SPELLS - 1]}`);
  } finally {
    for (const part of players.flatMap(({ page, meter }) => [page, meter])) part.close();
  }
});
