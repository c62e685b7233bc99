import { BadInput } from "./bad-input.ts";

/** From the value of `--url`, which is a server's address or the link to a match on one. */
export function readServerLink(link: string): { url: string; match?: string } {
  const address = URL.canParse(link) ? new URL(link) : undefined;
  if (!address?.protocol.startsWith("http"))
    throw new BadInput("error: --url must start with http:// or https://.");
  return { url: address.origin, match: /^\/m\/([^/]+)/.exec(address.pathname)?.[1] };
}
