import { ROLES } from "@formicary/server/defaults";
import { Option } from "commander";
import { BadInput } from "./bad-input.ts";

const SCHEMES = { redis: ["redis", "rediss"], database: ["postgres", "postgresql"] };

export function clusterOptions(): Option[] {
  return [
    new Option("--database <URL>", "keep everything in this PostgreSQL database, and not in the data folder"),
    new Option("--redis <URL>", "with --database, run as a node of the cluster that meets at this Redis"),
    new Option("--role <ROLE>", "hold only sockets, or run only matches (default: both)").choices(ROLES),
  ].map((option) => option.helpGroup("Cluster:"));
}

export function checkCluster({
  role,
  redis,
  database,
}: {
  role?: string;
  redis?: string;
  database?: string;
}): void {
  checkUrl("redis", redis);
  checkUrl("database", database);
  if (role && !redis)
    throw new BadInput("error: --role is for a cluster, which needs --redis and --database.");
  if (redis && !database)
    throw new BadInput(
      "error: --redis needs --database, since a cluster's nodes cannot share a data folder.",
    );
}

/** Not a parser of Commander's, whose complaints would quote the password. */
export function checkUrl(flag: keyof typeof SCHEMES, url: string | undefined): void {
  const schemes = SCHEMES[flag];
  if (url === undefined) return;
  const { protocol = "", pathname = "" } = URL.canParse(url) ? new URL(url) : {};
  // A password with a bare / can pass for a port and a path, which messages would quote.
  if (schemes.includes(protocol.slice(0, -1)) && (flag === "database" || !pathname.includes("@"))) return;
  throw new BadInput(
    `error: --${flag} must be a URL such as ${schemes[0]}://user:password@host. Percent-encode any / # or ? in the password.`,
  );
}
