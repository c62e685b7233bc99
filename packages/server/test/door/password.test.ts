import { join } from "node:path";
import { createMatch, listMatches } from "@formicary/sdk";
import { expect, test } from "vitest";
import { next, ROOT, rig, scratchFolder } from "../fixtures/rig.ts";
import { call, from, naming, outcome, stopClock } from "./callers.ts";

const password = "fourmi: été 100%";
const enter = (server, guess, headers = {}) =>
  call(server, "/api/password", { method: "POST", body: { password: guess }, headers });
const cookieFrom = ({ headers }) => ({ cookie: `other=1; ${headers["set-cookie"][0].split(";")[0]}` });

test("a password gates the page, the API, the metrics and the sockets, but not /healthz", async () => {
  const server = await rig({ password, pageFolder: join(ROOT, "dist/client") });
  const entered = await enter(server, password);
  expect(entered.headers["set-cookie"][0]).toMatch(/^formicary-\w+=\w{64};.*HttpOnly; SameSite=Lax$/);
  const headers = cookieFrom(entered);
  for (const path of ["/", "/index.html", "/m/any"]) {
    expect(await call(server, path)).toMatchObject({
      status: 401,
      text: expect.stringContaining("/assets/password-"),
    });
    expect(await call(server, path, { headers })).toMatchObject({
      status: 200,
      text: expect.stringContaining("/assets/index-"),
    });
  }
  for (const path of ["/api/matches", "/API/maps/", "/api/server", "/metrics"]) {
    expect(await call(server, path)).toMatchObject({ status: 401, code: "password-needed" });
    expect(await call(server, path, { headers })).toMatchObject({ status: 200 });
  }
  for (const path of [
    "/assets/../index.html",
    "/assets/%2e%2e/index.html",
    "//index.html",
    "/%69ndex.html",
  ]) {
    expect((await call(server, path)).status).toBeGreaterThan(400);
  }
  expect(await call(server, "/healthz")).toMatchObject({ status: 200 });
  for (const transports of [["websocket"], ["polling"]]) {
    expect(await outcome(server.socket({ transports }))).toMatchObject({ code: "password-needed" });
    expect(await outcome(server.socket({ transports, auth: { password: [password] } }))).toMatchObject({
      code: "password-needed",
    });
    expect(await outcome(server.socket({ transports, extraHeaders: headers }))).toBe("connected");
  }
});

test("the SDK gives the password, again when it rejoins, and no secret reaches the log", async () => {
  const server = await rig({ password });
  await expect(createMatch({}, server.url)).rejects.toMatchObject({ code: "password-needed" });
  await expect(listMatches(server.url, { password: "guess" })).rejects.toMatchObject({
    code: "wrong-password",
  });
  await expect(server.visit({ password: "guess" })).rejects.toMatchObject({ code: "wrong-password" });
  const { id, url, hostToken } = await createMatch({}, server.url, { password: password.normalize("NFD") });
  const host = await server.seated("red", { match: id, hostToken, password });
  host.lifeline.socket.io.engine.close();
  const closed = next(host, "closed");
  await host.command({ type: "throw" });
  expect(await closed).toMatchObject({ code: "match-failed" });
  await call(server, "/api/password", { method: "POST", body: `{ "password": ${password} }` });
  const shown = JSON.stringify([url, server.logged]);
  for (const secret of [password, hostToken, host.token, server.operatorKey])
    expect(shown).not.toContain(secret);
});

test("guesses are limited by address, by whichever way they come, and right ones are free", async () => {
  const server = await rig({ password: "right", guesses: 3, trustedProxies: 1 });
  const wait = stopClock();
  for (let at = 0; at < 5; at++) expect((await enter(server, "right")).status).toBe(200);
  const headers = cookieFrom(await enter(server, "right"));
  expect(await enter(server, "")).toMatchObject({ status: 401, code: "wrong-password" });
  await expect(server.visit({ password: "righ" })).rejects.toMatchObject({ code: "wrong-password" });
  const bearing = (guess) => call(server, "/metrics", { headers: { authorization: `Bearer ${guess}` } });
  const burst = await Promise.all(["a", "b", "c"].map(bearing));
  expect(burst.map(({ status }) => status).sort()).toEqual([401, 429, 429]);

  expect(await enter(server, "right")).toMatchObject({
    status: 429,
    ...naming("too-many-guesses", "max-guesses"),
  });
  expect((await call(server, "/api/matches", { headers })).status).toBe(200);
  expect((await enter(server, "right", from("192.0.2.1"))).status).toBe(200);
  wait(300);
  expect((await bearing("right")).status).toBe(200);
});

test("a cookie outlasts a restart, but not a change of password, and is no good on another server", async () => {
  const dataFolder = scratchFolder();
  let server = await rig({ password, dataFolder });
  const headers = cookieFrom(await enter(server, password));
  const statusOn = async (options) => {
    await server.close();
    server = await rig(options);
    return (await call(server, "/api/matches", { headers })).status;
  };
  expect(await statusOn({ password, dataFolder })).toBe(200);
  expect(await statusOn({ password: "another", dataFolder })).toBe(401);
  expect(await statusOn({ password })).toBe(401);
});
