/** Knows which addresses are service IPs: from the user, from flags in the input, or else from the usual ranges. */

import { BlockList, isIP } from "node:net";
import { Memo } from "@k8slog/parse/message/memo";
import { UsageError } from "../errors.ts";
import { model } from "../generated/model.ts";
import type { Peer } from "./peers.ts";

const SERVICE_ADDRESS = new RegExp(model.serviceAddresses, "i");
const RANGE_FLAG = new RegExp(`(?:${model.serviceRangeFlags.join("|")})[= ]"?([0-9a-f.:/,]+)`);
/** More than any cluster has; input that names more is not believed. */
const MOST_RANGES = 64;
const MOST_ADDRESSES = 2000;

export const RANGE_PHRASES: readonly string[] = model.serviceRangeFlags;

export class ServiceRanges {
  private readonly stated = new Set<string>();
  /** Whether each address is in the ranges, as they stand. */
  private known: Memo<boolean> | undefined;

  constructor(given: readonly string[]) {
    for (const range of given) {
      if (!this.add(range)) throw new UsageError(`--service-cidr: "${range}" is not a range such as 10.96.0.0/12`);
    }
  }

  /** Takes the range from a line that sets it. */
  learnFrom(text: string): void {
    for (const range of RANGE_FLAG.exec(text)?.[1]?.split(",") ?? []) this.add(range);
  }

  includes({ host, address }: Peer): boolean {
    if (SERVICE_ADDRESS.test(address.replace(/[[\]]/g, ""))) return true;
    // Node's test for IPv6 is slow to compile, and a name needs none.
    if (!/^[\d.]+$|:/.test(host) || !isIP(host)) return false;
    this.known ??= this.checker();
    return this.known.get(host);
  }

  private checker(): Memo<boolean> {
    const list = new BlockList();
    for (const range of this.stated.size > 0 ? this.stated : model.serviceRanges) {
      const [network = "", bits] = range.split("/");
      list.addSubnet(network, Number(bits), familyOf(network));
    }
    return new Memo(MOST_ADDRESSES, (host) => list.check(host, familyOf(host)));
  }

  private add(range: string): boolean {
    const [, network = "", bits] = /^(.+)\/(\d+)$/.exec(range) ?? [];
    if (!isIP(network) || Number(bits) > (familyOf(network) === "ipv6" ? 128 : 32)) return false;
    if (this.stated.size < MOST_RANGES) this.stated.add(range);
    this.known = undefined;
    return true;
  }
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return address.includes(":") ? "ipv6" : "ipv4";
}
