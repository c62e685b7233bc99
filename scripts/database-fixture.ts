import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as rest } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { connect, createMatch, createResumeCode, keepMap, pinReplay, saveMatch } from "@formicary/sdk";
import Database from "libsql";
import { Served } from "./soak/served.ts";

const OWNER = { key: "fixture-0123456789abcdef" };
const DIG = { type: "dig", colony: 0, x: 20, y: 12 } as const;

/** A database with something in every table, as a crash leaves it, and the secrets that lead to each thing. */
export async function databaseFixture(map: object): Promise<{ file: Uint8Array; secrets: object }> {
  const folder = mkdtempSync(join(tmpdir(), "formicary-"));
  writeFileSync(join(folder, "map.json"), JSON.stringify(map));
  const server = await Served.at(folder, "--headless", "--map", join(folder, "map.json"));
  await server.start();
  const { url } = server;

  const { id, hostToken } = await createMatch({ map: "siege", ranked: true }, url);
  const ranked = await connect({ url, match: id, hostToken, name: "Ranked" });
  await ranked.sit(ranked.roster.seats[0]);
  await ranked.command(DIG);
  await createResumeCode({ match: id, token: ranked.token }, url, OWNER);
  await ranked.command({ type: "surrender" });
  await rest(3000);
  await pinReplay(ranked.roster.recording?.id ?? "", true, url, OWNER);

  await keepMap(JSON.stringify(map), url, OWNER);

  const home = await connect({ url, name: "Keeper" });
  const { roster, token } = home;
  await home.sit("red");
  await home.pace({ paused: true });
  await saveMatch({ match: roster.match, token, name: "Kept" }, url, OWNER);
  const { code } = await createResumeCode({ match: roster.match, token }, url, OWNER);
  const answer = await home.command({ type: "flag", colony: 0, kind: "guard", x: 12, y: 12 });
  await server.stop("SIGKILL");
  for (const connection of [ranked, home]) connection.close();

  new Database(join(folder, "formicary.db")).exec(`vacuum into '${join(folder, "whole.db")}'`);
  const file = gzipSync(readFileSync(join(folder, "whole.db")));
  rmSync(folder, { recursive: true });
  return {
    file,
    secrets: {
      ...OWNER,
      mapText: JSON.stringify(map),
      match: roster.match,
      token,
      code,
      tick: answer.ok && answer.tick,
    },
  };
}
