/** How much of a resource each node has left. Every pending pod asks, so it is added up once. */
import { type Cluster, hasFailed, statusOf } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import { amountOf, demandOf } from "./quantity.ts";

export interface Amounts {
  allocatable: number;
  free: number;
}

export class Room {
  readonly #byResource = new Map<string, Map<ObjectState, Amounts>>();

  constructor(private readonly cluster: Cluster) {}

  /** For every node. */
  of(resource: string): ReadonlyMap<ObjectState, Amounts> {
    const known = this.#byResource.get(resource);
    if (known) return known;
    const amounts = new Map<ObjectState, Amounts>();
    for (const node of this.cluster.all("Node")) {
      const allocatable = amountOf(node.capacity?.[resource]?.value);
      amounts.set(node, { allocatable, free: allocatable - this.#takenOn(node, resource) });
    }
    this.#byResource.set(resource, amounts);
    return amounts;
  }

  /** The pods in the input may be only some of the node's, so without `describe node` this is a lower bound. */
  #takenOn(node: ObjectState, resource: string): number {
    const shown = node.used?.[resource];
    if (shown) return amountOf(shown.value);
    const running = this.cluster.joins.podsOn(node.name).filter(holdsItsPlace);
    return running.reduce((sum, pod) => sum + demandOf(pod, resource).amount, 0);
  }
}

export function holdsItsPlace(pod: ObjectState): boolean {
  return !hasFailed(pod) && statusOf(pod)?.value !== "Completed";
}
