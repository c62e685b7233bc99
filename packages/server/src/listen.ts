import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { EVERY_ADDRESS } from "./door/invites.ts";
import { StartError } from "./start-error.ts";

/** Gives the URL at which this machine's own browser finds the server. */
export async function listen(http: Server, host: string, port: number): Promise<string> {
  await once(http.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new StartError(explain(error, host, port));
  });
  const name = EVERY_ADDRESS.includes(host) ? "localhost" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${(http.address() as AddressInfo).port}`;
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE") {
    return `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`;
  }
  if (code === "EACCES") return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `The server cannot listen on ${host} (${code ?? message}). Give --host an address of this machine.`;
}
