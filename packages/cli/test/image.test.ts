import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createMatch } from "@formicary/sdk";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, until } from "../../server/test/fixtures/rig.ts";

const lastStage = readFileSync(join(ROOT, "Dockerfile"), "utf8")
  .split(/^FROM /m)
  .at(-1);
const steps = (name: string) =>
  [...lastStage.matchAll(new RegExp(`^${name} (.*)$`, "gm"))].map(([, rest]) => rest);
const argumentsOf = (step: string) => JSON.parse(step.slice(step.indexOf("["))).slice(1);

/** What the last stage copies, taken from this checkout as if it were the build stage. */
function layOutImage() {
  const app = mkdtempSync(join(tmpdir(), "formicary-image-"));
  onTestFinished(() => rmSync(app, { recursive: true }));
  for (const step of steps("COPY")) {
    const sources = step.split(" ").slice(1);
    const target = sources.pop();
    for (const source of sources) {
      const to = join(app, target, target.endsWith("/") ? basename(source) : "");
      if (target === "node_modules") symlinkSync(source.replace("/app", ROOT), to);
      else cpSync(source.replace("/app", ROOT), to, { recursive: true });
    }
  }
  return app;
}

test("the image's files and command make a server, whose health check passes only while it runs", async () => {
  expect(steps("USER")).toEqual(["1000:1000"]);
  const cwd = layOutImage();
  const variables = Object.fromEntries(steps("ENV").map((step) => step.split("=")));
  for (const name of ["FORMICARY_DATA", "FORMICARY_MAPS"]) {
    variables[name] = join(cwd, "root", variables[name]);
    mkdirSync(variables[name], { recursive: true });
  }
  expect(variables).toMatchObject({ FORMICARY_HOST: "0.0.0.0", FORMICARY_PORT: steps("EXPOSE")[0] });
  const env = {
    ...variables,
    FORMICARY_HOST: "127.0.0.1",
    FORMICARY_PORT: "0",
    FORMICARY_PASSWORD: "secret",
  };
  const server = spawn(process.execPath, argumentsOf(steps("CMD")[0]), {
    cwd,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  let printed = "";
  server.stdout.on("data", (text) => (printed += text));
  const [url, port] = await until(() => [.../http:\S+:(\d+)/.exec(printed)]);
  expect(printed).toContain("http://localhost:3000/operator#");
  await createMatch({ map: { colonies: [{ x: 20, y: 20 }] } }, url, { password: "secret" });

  const health = () =>
    spawnSync(process.execPath, argumentsOf(steps("HEALTHCHECK")[0]), {
      cwd,
      env: { ...env, FORMICARY_PORT: port },
    }).status;
  expect(health()).toBe(0);
  server.kill();
  expect(await once(server, "exit")).toEqual([0, null]);
  expect(health()).toBe(1);
});
