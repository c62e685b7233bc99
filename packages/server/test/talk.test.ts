import { expect, test } from "vitest";
import { bench, duel, refusal } from "./fixtures/bench.ts";

const heard = (lines) => lines.map(({ number, text }) => `${number} ${text}`);

test("side chat and pings reach that side only, and nobody's numbers have gaps", async () => {
  const { host, rival, join, seated } = await duel({ plan: { spectators: true } });
  const [mate, watcher] = [await seated("red"), await join()];
  await host.ask("admit", { person: mate.person, allow: true });
  for (const [speaker, text] of [
    [host, "red"],
    [rival, "blue"],
    [watcher, "stands"],
  ]) {
    await speaker.ask("chat", { text, side: true });
  }
  await rival.ask("chat", { text: "all" });
  await host.ask("ping", { layer: "board", x: 3, y: 4 });
  const everyone = [host, mate, rival, watcher];
  expect(everyone.map(({ inbox }) => heard(inbox.chat))).toEqual([
    ["1 red", "2 all"],
    ["1 red", "2 all"],
    ["1 blue", "2 all"],
    ["1 stands", "2 all"],
  ]);
  expect(mate.inbox.chat[0]).toMatchObject({ person: host.person, name: "Host", seat: "red", side: true });
  const ping = { person: host.person, name: "Host", layer: "board", x: 3, y: 4 };
  expect(everyone.map(({ inbox }) => inbox.ping)).toEqual([[ping], [ping], [], []]);
  expect(await rival.ask("ping", { layer: "secret", x: 0, y: 0 })).toMatchObject(refusal("no-such-layer"));
  expect(heard((await join()).chat)).toEqual(["1 stands", "2 all"]);
});

test("a welcome has the latest lines, under the numbers that they had or would have had", async () => {
  const { host, rival, join } = await duel();
  await host.ask("chat", { text: "first" });
  await rival.leave();
  for (let line = 2; line <= 70; line++) await host.send("chat", { text: `line ${line}` });
  const { chat } = await join({ token: rival.token });
  expect(chat).toHaveLength(50);
  expect(heard(chat).at(-1)).toBe("70 line 70");
});

test("another side's chatter pushes nothing out of a newcomer's history", async () => {
  const { host, join } = await duel();
  await host.ask("chat", { text: "Welcome" });
  for (let line = 0; line < 200; line++) await host.send("chat", { text: "psst", side: true });
  expect(heard((await join()).chat)).toEqual(["1 Welcome"]);
});

test.each([
  ["<b>bold</b> & co", "<b>bold</b> & co"],
  ["  two\r\nlines\u2028here ", "two lines here"],
  ["\u001b[2Jwiped\u009b", "[2Jwiped"],
  ["gnp.\u202Eexe\u2066\u200f", "gnp.exe"],
  ["half\ud83d", "half"],
  ["👩‍🌾 نملة", "👩‍🌾 نملة"],
])("the name or line %j is kept as %j", async (typed, kept) => {
  const person = await bench().join({ name: typed });
  expect(person.roster.people[0].name).toBe(kept);
  await person.ask("rename", { name: `${typed} ` });
  await person.ask("chat", { text: typed });
  expect(person.inbox.chat).toMatchObject([{ name: kept, text: kept }]);
});

test.each([" ", "\n\t", "\u200b\u202e", "\u3164\u2800"])("the name or line %j is blank", async (typed) => {
  const person = await bench().join({ name: typed });
  expect(await person.ask("rename", { name: typed })).toMatchObject(refusal("blank"));
  expect(await person.ask("chat", { text: typed })).toMatchObject(refusal("blank"));
  expect([person.latest().people[0].name, person.inbox.chat]).toEqual(["Visitor 1", []]);
});
