import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { connect, createMatch, describeServer, listAllMatches, listMaps } from "@formicary/sdk";
import { expect, onTestFinished, test } from "vitest";
import { next, ROOT, readSummaries, scratchFolder, until } from "../../server/test/fixtures/rig.ts";

function serve(flags: string[], variables = {}) {
  const cwd = scratchFolder();
  const env = { ...process.env, FORMICARY_PORT: "0", ...variables };
  const child = spawn(process.execPath, [join(ROOT, "bin/formicary.js"), "serve", ...flags], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  return {
    child,
    output,
    data: join(cwd, "data"),
    status: once(child, "close").then(([status]) => status),
    url: () => until(() => /http:\S+/.exec(output.stdout)[0]),
    logged: () =>
      output.stderr
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
  };
}

test.each(["SIGINT", "SIGTERM"])(
  "it prints its URL and data folder, and stops cleanly on %s",
  async (signal) => {
    const server = serve(["--seed", "7"], { FORMICARY_HEADLESS: "false", FORMICARY_MAP: "" });
    const url = await server.url();
    expect(await (await fetch(url)).text()).toContain("<script");
    const connection = await connect({ url });
    onTestFinished(() => connection.close());
    const status = next(connection, "status");
    server.child.kill(signal);
    expect(await server.status).toBe(0);
    expect(await status).toBe("reconnecting");
    expect(server.output.stdout).toContain(server.data);
    expect(readSummaries(server.data)).toMatchObject([{ seed: 7, outcome: null, colonies: [{ id: 0 }] }]);
    expect(server.logged().filter(({ level }) => level > 30)).toEqual([]);
  },
);

test("headless, it serves no page and logs each colony's figures once a game day", async () => {
  const maps = scratchFolder();
  const colonies = [20, 60].map((x) => ({ x, y: 20 }));
  writeFileSync(join(maps, "pair.json"), JSON.stringify({ colonies, timelines: { daylight: 8 } }));
  const server = serve(["--map", "pair", "--speed", "max"], {
    FORMICARY_HEADLESS: "1",
    FORMICARY_MAPS: maps,
  });
  const url = await server.url();
  expect((await fetch(url)).status).toBe(404);
  expect((await listMaps(url)).map(({ name }) => name)).toEqual(expect.arrayContaining(["meadow", "pair"]));
  await until(() => {
    const lines = server.logged().filter(({ figures }) => figures);
    expect(lines.slice(0, 6)).toMatchObject(
      [1, 2, 3].flatMap((day) => [0, 1].map((id) => ({ figures: { day, id, ants: expect.any(Number) } }))),
    );
  });
});

test("it prints links for friends and for the operator, and logs neither a secret nor a control code", async () => {
  const access = { password: "open sesame" };
  const server = serve(["--max-chat-rate", "7"], {
    FORMICARY_PUBLIC_URL: "https://Ants.example.org/",
    FORMICARY_PASSWORD: access.password,
    FORMICARY_MAX_CHAT_RATE: "8",
    FORMICARY_MAX_MAP_ANTS: "99",
  });
  const url = await server.url();
  expect(url).toContain("//127.0.0.1:");
  expect(server.output.stdout).toContain("Friends can join at https://ants.example.org (with the password)");
  const [, key] = /https:\/\/ants.example.org\/operator#([\w-]{24})$/m.exec(server.output.stdout);
  expect((await describeServer(url, access)).limits).toMatchObject({
    "max-chat-rate": 7,
    "max-map-ants": 99,
  });

  const map = { name: "A\u001b[2J\u009b\u202e\nB", colonies: [{ x: 20, y: 20 }] };
  const { hostToken } = await createMatch({ map }, url, access);
  await expect(createMatch({ map: map.name }, url, access)).rejects.toMatchObject({ code: "no-such-map" });
  expect(await listAllMatches(key, url)).toHaveLength(2);
  server.child.kill();
  await server.status;
  expect(server.logged().filter(({ msg }) => msg === "Match started")).toHaveLength(2);
  expect(server.output.stderr.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  for (const secret of [key, hostToken, access.password]) expect(server.output.stderr).not.toContain(secret);
  expect(server.output.stdout).not.toContain(access.password);
});

test("a port that is taken gets a plain message", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  await once(squatter, "listening");
  const { port } = squatter.address();
  const server = serve(["--port", String(port)]);
  expect(await server.status).toBe(2);
  squatter.close();
  expect(server.output).toEqual({
    stdout: "",
    stderr: expect.stringMatching(`^error: Port ${port} is .*--port.\n$`),
  });
});

test.each([
  [["--port", "70000"], {}, /--port.*0 to 65535/],
  [["--speed", "100"], {}, /--speed.*0.25 to 64, or max/],
  [["--host", ""], {}, /--host.*empty/],
  [[], { FORMICARY_WORKERS: "0" }, /FORMICARY_WORKERS/],
  [[], { FORMICARY_HEADLESS: "perhaps" }, /FORMICARY_HEADLESS.*true or false/],
  [[], { FORMICARY_MAX_MAP_SIDE: "2000" }, /FORMICARY_MAX_MAP_SIDE.*1 to 1024/],
  [["--public-url", "ants.example.org:3000"], {}, /--public-url.*full address/],
  [["--public-url", "https://example.org/ants"], {}, /Use https:\/\/example.org, with nothing more/],
  [["--password", " "], {}, /--password must be/],
  [["--map", "medow"], {}, /meadow/],
  [["--maps", "nowhere"], {}, /no folder nowhere/],
  [["--data", join(ROOT, "package.json")], {}, /package.json cannot be written to: it is a file/],
])("%j with %j is refused with its cause", async (flags, variables, message) => {
  const server = serve(flags, variables);
  expect(await server.status).toBe(2);
  expect(server.output.stderr).toMatch(message);
  expect(server.output.stderr).not.toMatch(/^\s+at /m);
});
