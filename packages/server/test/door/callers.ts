import { request } from "node:http";
import { expect, onTestFinished, vi } from "vitest";

/** An HTTP request to the test's own server. Unlike `fetch`, it can give any Host header. */
export function call(server, path: string, { method = "GET", headers = {}, body = undefined } = {}) {
  return new Promise((resolve, reject) => {
    const sent = { ...(body !== undefined && { "content-type": "application/json" }), ...headers };
    const { port } = new URL(server.url);
    request({ host: "127.0.0.1", port, path, method, headers: sent }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const json = response.headers["content-type"]?.includes("json") ? JSON.parse(text) : undefined;
      resolve({ status: response.statusCode, headers: response.headers, text, json, ...json?.error });
    })
      .on("error", reject)
      .end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  });
}

export const create = (server, body = {}, headers = {}) =>
  call(server, "/api/matches", { method: "POST", body, headers });

/** As a proxy in front would say. */
export const from = (address: string) => ({ "x-forwarded-for": address });

/** "connected", or the server's refusal, or "failed" if it gave none. */
export const outcome = (socket) =>
  new Promise((resolve) => {
    socket.on("connect", () => resolve("connected"));
    socket.on("connect_error", (error) => resolve(error.data ?? "failed"));
  });

/** A refusal that names its limit. */
export const naming = (code: string, flag: string) => ({
  code,
  message: expect.stringContaining(`(--${flag})`),
});

/** Stops the clock that rates are counted by. Returns the way to move it on. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  return (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
}

export async function metric(server, name: string) {
  const { text } = await call(server, "/metrics");
  return Number(
    text
      .split("\n")
      .find((line) => line.startsWith(`formicary_${name} `))
      ?.split(" ")
      .at(-1),
  );
}
