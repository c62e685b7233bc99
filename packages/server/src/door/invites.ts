import type { IncomingMessage } from "node:http";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { isLoopback } from "./address.ts";
import type { OriginSettings, Origins } from "./origins.ts";

export const EVERY_ADDRESS = ["0.0.0.0", "::"];
/** Bridges to containers and virtual machines, and tunnels: friends in the room are seldom on those. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|tailscale)|virtual|vmware/i;
const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/** This machine's IPv4 addresses, the likeliest to be on the LAN first. */
function lanAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === "IPv4" && !internal && !address.startsWith("169.254."),
        )
        .map(({ address }) => ({
          address,
          doubt: 2 * Number(VIRTUAL.test(name)) + Number(!HOME_NETWORK.test(address)),
        })),
    )
    .sort((first, second) => first.doubt - second.doubt)
    .map(({ address }) => address);
}

/** Where a link for friends should lead. */
export class Invites {
  constructor(
    private readonly settings: OriginSettings,
    private readonly origins: Origins,
  ) {}

  /** Looked up each time, because a laptop changes networks. */
  lanUrl(port: number | undefined): string | undefined {
    const [address] = EVERY_ADDRESS.includes(this.settings.host) ? lanAddresses() : [];
    return address && `http://${address}:${port}`;
  }

  /** Nothing where the address that was asked at is as good as any. */
  betterUrl(request: IncomingMessage): string | undefined {
    const { remoteAddress = "", localPort } = request.socket;
    // Whoever reaches a container as localhost is not on its loopback, and its own address is no use to them.
    const onThisMachine =
      isLoopback(remoteAddress) && isLoopback(this.origins.askedAt(request)?.hostname ?? "");
    return this.settings.publicUrl ?? (onThisMachine ? this.lanUrl(localPort) : undefined);
  }

  linkTo(match: string, request: IncomingMessage): string {
    return `${this.originFor(request)}/m/${match}`;
  }

  originFor(request: IncomingMessage): string {
    return this.betterUrl(request) ?? this.origins.askedAt(request)?.origin ?? "";
  }
}
