import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";

/** Each trusted proxy has added one address to the end of `X-Forwarded-For`. */
export function addressOf({ socket, headers }: IncomingMessage, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
  const claimed = forwarded.slice(-trustedProxies)[0]?.trim() ?? "";
  // Some proxies add the port.
  const bare = claimed.replace(/^\[(.+)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  return householdOf(ipaddr.isValid(bare) ? bare : (socket.remoteAddress ?? ""));
}

/** One household has a whole IPv6 /64 to choose from, so that counts as one address. */
export function householdOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (!("parts" in parsed)) return parsed.toString();
  return `${parsed.parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(":")}::/64`;
}

/** Takes an address, or a host name as a URL spells it. */
export function isLoopback(name: string): boolean {
  const bare = name.replace(/^\[|\]$/g, "");
  if (ipaddr.isValid(bare)) return ipaddr.process(bare).range() === "loopback";
  return /(^|\.)localhost$/.test(bare);
}
