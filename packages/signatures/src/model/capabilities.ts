/** What needs what. */
import { remembered } from "@k8slog/parse/message/memo";
import { model } from "../generated/model.ts";

export type Scope = "cluster" | "node" | "workload";

/** What a program's own failure breaks, whatever else that program provides. */
export const PROCESS = "process";

const capabilities = new Map(Object.entries(model.capabilities));
const forCallers = [...capabilities.keys()].filter(isForCallers);
const dependants = new Map<string, number>();
const upstreams = new Map<string, Map<string, number>>();

/** As a clause: "the node is Ready". A team's own capability has only its name. */
export const capabilityInWords: (capability: string) => string = remembered((capability) => {
  const means = capabilities.get(capability)?.means.replace(/\.$/, "");
  return means?.replace(/^[A-Z](?=[a-z]* )/, (first) => first.toLowerCase()) ?? `${capability} works`;
});

export function scopeOf(capability: string): Scope {
  return capabilities.get(capability)?.scope ?? (isOwnCapability(capability) ? "cluster" : "workload");
}

/** One that users' signatures name, such as `shop/ledger`. It links them across workloads and nodes. */
export function isOwnCapability(name: string): boolean {
  return /^[a-z0-9-]+\/[a-z0-9-]+$/.test(name);
}

/** Whether a workload's callers suffer when this fails. */
export function isNeededByCallers(capability: string): boolean {
  return forCallers.some((name) => upstreamOf(name).has(capability));
}

export function isForCallers(capability: string): boolean {
  return capabilities.get(capability)?.forCallers === true;
}

/** Everything that a capability needs, itself included, with the fewest steps to each. */
export function upstreamOf(capability: string): ReadonlyMap<string, number> {
  let steps = upstreams.get(capability);
  if (steps) return steps;
  steps = new Map([[capability, 0]]);
  // A Map visits what is added while it is walked, which makes this breadth-first.
  for (const [each, distance] of steps) {
    for (const need of capabilities.get(each)?.needs ?? []) if (!steps.has(need)) steps.set(need, distance + 1);
  }
  upstreams.set(capability, steps);
  return steps;
}

/** Whether all that a fault breaks beyond single workloads is needed by something that is seen to work. */
export function isVouchedFor(breaks: readonly string[], by: keyof typeof model.seenWorking): boolean {
  const wide = breaks.filter((name) => scopeOf(name) !== "workload");
  return wide.length > 0 && wide.every((name) => upstreamOf(model.seenWorking[by]).has(name));
}

/** How much of the cluster stands on a capability. The more, the deeper its failure. */
export function dependantsOf(capability: string): number {
  const count =
    dependants.get(capability) ?? [...capabilities.keys()].filter((other) => upstreamOf(other).has(capability)).length;
  dependants.set(capability, count);
  return count;
}
