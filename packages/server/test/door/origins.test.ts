import { expect, test, vi } from "vitest";
import { Invites } from "../../src/door/invites.ts";
import { Origins } from "../../src/door/origins.ts";
import { rig } from "../fixtures/rig.ts";
import { call, create, outcome } from "./callers.ts";

// Only ever printed: every request here goes to loopback.
vi.mock("node:os", async (original) => {
  const at = (address, family = "IPv4") => [{ address, family, internal: address === "127.0.0.1" }];
  const interfaces = {
    lo: at("127.0.0.1"),
    docker0: at("172.17.0.1"),
    eth0: at("169.254.3.4"),
    wlan0: [...at("fe80::1", "IPv6"), ...at("192.168.1.23")],
  };
  return { ...(await original()), networkInterfaces: () => interfaces };
});

const portOf = (server) => new URL(server.url).port;
const page = (host) => ({ host, origin: `http://${host}` });
const socketWith = (server, extraHeaders) =>
  outcome(server.socket({ transports: ["websocket"], extraHeaders }));

test("a page that was reached by another name or port works, and its links keep that name", async () => {
  const server = await rig();
  const sameport = ["localhost", "burrow", "burrow.local", "friend.test", "192.168.1.23", "[::1]"];
  for (const host of [
    ...sameport.map((name) => `${name}:${portOf(server)}`),
    "ants.example.org:1",
    "ants.example.org",
  ]) {
    expect(await socketWith(server, page(host))).toBe("connected");
    const { json } = await create(server, {}, page(host));
    expect(json.url).toBe(`http://${host}/m/${json.id}`);
  }
});

test("another site's page can neither write nor open a socket, but may link here", async () => {
  const server = await rig();
  const strangers = [
    { origin: "https://elsewhere.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
  ];
  for (const headers of [...strangers, { origin: "http://a.example", "x-forwarded-host": "a.example" }]) {
    expect(await create(server, {}, headers)).toMatchObject({ status: 403, code: "foreign-origin" });
    expect(await socketWith(server, headers)).toBe("failed");
    expect(await call(server, "/api/matches", { headers })).toMatchObject({
      status: 200,
      json: [{ home: true }],
    });
  }
  expect((await call(server, "/socket.io/?EIO=4&transport=polling&j=0")).status).toBe(403);
});

test("a public name that has been pointed at loopback gets nothing, unless it is the public URL's", async () => {
  const server = await rig({ publicUrl: "https://ants.example.org" });
  for (const name of ["rebound.example.com", "REBOUND.example.com.", "localhost.example.com"]) {
    const headers = page(`${name}:${portOf(server)}`);
    expect(await call(server, "/api/matches", { headers })).toMatchObject({
      status: 403,
      code: "unknown-host",
    });
    expect(await socketWith(server, headers)).toBe("failed");
  }
  expect(await socketWith(server, page(`ants.example.org:${portOf(server)}`))).toBe("connected");
});

test("the public URL starts every link, and its page is let in through a proxy that rewrites Host", async () => {
  const publicUrl = "https://ants.example.org";
  const server = await rig({ publicUrl });
  const { json } = await create(server, {}, { origin: publicUrl });
  expect(json.url).toBe(`${publicUrl}/m/${json.id}`);
  expect((await call(server, "/api/server")).json.inviteUrl).toBe(publicUrl);
  expect(await socketWith(server, { origin: publicUrl })).toBe("connected");
  expect(await socketWith(server, { origin: server.url })).toBe("connected");
  expect(await socketWith(server, { origin: "http://ants.example.org" })).toBe("failed");
});

test("a trusted proxy says what the page's address is", async () => {
  const origin = "https://ants.example.org";
  const headers = { origin, "x-forwarded-host": "ants.example.org", "x-forwarded-proto": "https" };
  expect((await create(await rig({ trustedProxies: 1 }), {}, headers)).json.url).toContain(`${origin}/m/`);
});

test("on every address, a host on localhost is given the LAN's link, and nobody else is", async () => {
  const server = await rig({ host: "0.0.0.0" });
  const lanUrl = `http://192.168.1.23:${portOf(server)}`;
  expect(server.lanUrl).toBe(lanUrl);
  expect((await call(server, "/api/server")).json.inviteUrl).toBe(lanUrl);
  expect((await create(server)).json.url).toContain(`${lanUrl}/m/`);
  const headers = page(`ants.example.org:${portOf(server)}`);
  expect((await call(server, "/api/server", { headers })).json).toEqual({ limits: expect.anything() });
  expect((await call(await rig(), "/api/server")).json).toEqual({ limits: expect.anything() });

  const settings = { host: "0.0.0.0", trustedProxies: 0 };
  const throughBridge = {
    socket: { remoteAddress: "172.17.0.1", localPort: 3000 },
    headers: page("localhost:80"),
  };
  expect(new Invites(settings, new Origins(settings)).betterUrl(throughBridge)).toBeUndefined();
});

test("every answer has the security headers, and none that needs HTTPS", async () => {
  const server = await rig();
  for (const path of ["/healthz", "/api/matches", "/nothing", "/socket.io/?EIO=4&transport=polling"]) {
    const { headers } = await call(server, path);
    expect(headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "x-frame-options": "SAMEORIGIN",
      "referrer-policy": "no-referrer",
    });
    expect(headers["content-security-policy"]).toContain("script-src 'self'");
    expect(JSON.stringify(headers)).not.toMatch(
      /upgrade-insecure|strict-transport|opener-policy|powered-by|access-control/,
    );
  }
});
