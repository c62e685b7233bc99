import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import { OTHER_HOST } from "./harness.ts";

/** Another name and port for a server, as a router's forwarded port would be, until the test ends. */
export async function forwarder() {
  const sockets = new Set<Socket>();
  let target: number | undefined;
  const server = createServer((near) => {
    if (target === undefined) return void near.destroy();
    const far = connect(target, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).on("close", () => sockets.delete(from));
      from.pipe(to);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** Drops every connection, and takes no more until it is led somewhere again. */
  function cut() {
    target = undefined;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    url: `http://${OTHER_HOST}:${(server.address() as AddressInfo).port}`,
    leadTo(url: string) {
      target = Number(new URL(url).port);
    },
    cut,
  };
}
