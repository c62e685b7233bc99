import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { type Refusal, refuse } from "@formicary/protocol";
import { isLoopback } from "./address.ts";

const FOREIGN_PAGE = refuse(
  "foreign-origin",
  "A page from another origin may not use this server. Behind a proxy, give --public-url the page's address.",
);
const UNKNOWN_HOST = refuse(
  "unknown-host",
  "This server listens only on its own machine, and was not told of this name. Give it with --public-url.",
);
/** Names that nobody can register, so no stranger can point one at this machine. */
const PRIVATE_NAME =
  /^[^.]+$|\.(localhost|local|localdomain|lan|home|home\.arpa|internal|test|example|invalid)$/;

export interface OriginSettings {
  host: string;
  /** An origin, with no slash at its end. */
  publicUrl?: string;
  trustedProxies: number;
}

/** Tells this server's own page, under whatever name it was reached, from other sites' pages. */
export class Origins {
  constructor(private readonly settings: OriginSettings) {}

  /** The host and port that the client asked for. */
  askedAt({ headers }: IncomingMessage): URL | undefined {
    const forwarded = (name: string): string | undefined =>
      this.settings.trustedProxies > 0 ? headers[name]?.toString().split(",")[0].trim() : undefined;
    const scheme = forwarded("x-forwarded-proto") === "https" ? "https" : "http";
    return urlOf(`${scheme}://${forwarded("x-forwarded-host") ?? headers.host ?? ""}`);
  }

  /** For sockets and writes. Browsers name the page that sends those. Other clients name none, and are let in. */
  checkPage(request: IncomingMessage): Refusal | undefined {
    const { origin, "sec-fetch-site": site } = request.headers;
    // An image or a script names no page, though the browser may still say that it is a stranger's.
    if (origin === undefined) return site === "cross-site" || site === "same-site" ? FOREIGN_PAGE : undefined;
    if (origin === this.settings.publicUrl) return undefined;
    const page = urlOf(origin);
    return page && page.host === this.askedAt(request)?.host ? undefined : FOREIGN_PAGE;
  }

  /**
   * Stops DNS rebinding, in which a site points its own name at loopback and so passes for this server's page.
   * It must use a public name and the very port that is listened on. A port forward or a tunnel seldom does both.
   */
  checkHost({ headers, socket }: IncomingMessage): Refusal | undefined {
    const { host, publicUrl } = this.settings;
    if (!isLoopback(host) || headers.host === undefined) return undefined;
    const asked = urlOf(`http://${headers.host}`);
    if (!asked) return UNKNOWN_HOST;
    if (Number(asked.port || 80) !== socket.localPort) return undefined;
    const name = asked.hostname.replace(/^\[|[\].]$/g, "");
    const known = [hostname().toLowerCase(), publicUrl && urlOf(publicUrl)?.hostname];
    return isIP(name) || PRIVATE_NAME.test(name) || known.includes(name) ? undefined : UNKNOWN_HOST;
  }
}

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
