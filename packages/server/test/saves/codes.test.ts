import {
  createResumeCode,
  deleteSave,
  endMatch,
  enterResumeCode,
  listAllSaves,
  listSaves,
} from "@formicary/sdk";
import { expect, test } from "vitest";
import { codeIn, newCode } from "../../src/saves/code-spelling.ts";
import { call, from, naming, stopClock } from "../door/callers.ts";
import { scratchFolder } from "../fixtures/rig.ts";
import { ANN, alone, at, BEN, colonyServer, joinAt, rivals, seatOf } from "./savers.ts";

test("a code is understood in any case, spacing or look-alike, and from its link", () => {
  const spellings = [
    "01256-8V0AX",
    " olzsg buqax\n",
    "O I Z S G–B U 0 A X",
    "０１２５６８Ｖ０ＡＸ",
    "01256%208V0AX",
    "http://anthill.test:3000/c/01256-8v0ax?from=chat",
  ];
  for (const typed of spellings) expect(codeIn(typed), typed).toBe("01256-8V0AX");
  for (const typed of ["", "01256-8V0A", "01256-8V0AXX", "01256-8V0A!"])
    expect(codeIn(typed)).toBeUndefined();
  const codes = Array.from({ length: 500 }, newCode);
  expect(codes.map(codeIn)).toEqual(codes);
  expect(new Set(codes.join("")).size).toBe(27 + 1);
});

test("a code resumes the game as it was stopped, for anyone, after a restart, until its save is deleted", async () => {
  const dataFolder = scratchFolder();
  const before = await colonyServer({ dataFolder });
  const { player, tick } = await alone(before);
  const { code, url: link, resumes } = await createResumeCode(at(player), before.url, ANN);
  expect([link, resumes]).toEqual([`${before.url}/c/${code}`, "copy"]);
  await player.step();
  player.close();
  await before.close();

  const server = await colonyServer({ dataFolder });
  const { url } = server;
  const friend = await joinAt(server, await enterResumeCode(code.toLowerCase().replace("-", " "), url));
  expect([seatOf(friend), friend.tick, friend.roster.host]).toEqual(["blue", tick, friend.person]);
  expect((await enterResumeCode(code, url)).id).not.toBe(friend.roster.match);

  const [saved] = await listSaves(url, ANN);
  expect(saved.code).toBe(code);
  const shown = [
    await listAllSaves(server.operatorKey, url),
    await listSaves(url, BEN),
    before.logged,
    server.logged,
  ];
  expect(JSON.stringify(shown)).not.toContain(code);
  await deleteSave(saved.id, url, ANN);
  await expect(enterResumeCode(code, url)).rejects.toMatchObject({ code: "no-such-code" });
});

test("in a contest a code only returns to the seat, and no copy is made", async () => {
  const server = await colonyServer();
  const { url, operatorKey } = server;
  const { guest } = await rivals(server);
  const { match } = guest.roster;
  const { code, resumes } = await createResumeCode(at(guest), url, BEN);
  expect(resumes).toBe("seat");
  expect((await createResumeCode(at(guest), url, BEN)).code).toBe(code);
  const watcher = await server.visit({ match });
  await expect(createResumeCode(at(watcher), url, ANN)).rejects.toMatchObject({ code: "no-seat" });
  expect(await listAllSaves(operatorKey, url)).toEqual([]);
  guest.close();

  const resumed = await enterResumeCode(code, url);
  expect(resumed).toEqual({ id: match, url: `${url}/m/${match}`, token: guest.token, home: false });
  const back = await joinAt(server, resumed);
  expect([back.person, seatOf(back)]).toEqual([guest.person, "blue"]);
  await endMatch(match, operatorKey, url);
  await expect(enterResumeCode(code, url)).rejects.toMatchObject({ code: "match-over" });
});

test("wrong codes are limited by address, and past the limit a right one is refused too", async () => {
  const server = await colonyServer({ codeGuesses: 2, trustedProxies: 1 });
  const { code } = await createResumeCode(at((await rivals(server)).guest), server.url, ANN);
  const wait = stopClock();
  const enter = (code: string, address = "192.0.2.1") =>
    call(server, "/api/codes/enter", { method: "POST", body: { code }, headers: from(address) });
  const answers = [];
  for (const typed of [code, code, code, "short", "AAAAA-AAAAA", code, "AAAAA-AAAAC"]) {
    answers.push((await enter(typed)).status);
  }
  expect(answers).toEqual([200, 200, 200, 400, 404, 200, 404]);
  expect(await enter(code)).toMatchObject({ status: 429, ...naming("too-fast", "max-code-guesses") });
  expect((await enter(code, "192.0.2.2")).status).toBe(200);
  wait(301);
  expect((await enter(code)).status).toBe(200);
});
