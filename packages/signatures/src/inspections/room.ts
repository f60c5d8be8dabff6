/** What the nodes have left, and which pods they hold. Every pending pod asks, so it is worked out once. */
import { type Cluster, hasFailed, meets, statusOf } from "@k8slog/cluster";
import type { ObjectState, Requirement } from "@k8slog/parse/kubectl/object-state";
import { someOf } from "./observation.ts";
import { amountOf, demandOf } from "./quantity.ts";

export interface Amounts {
  allocatable: number;
  free: number;
}

/** The pods that an affinity selects: a few by name, and the values that their nodes have for its topology key. */
interface Neighbours {
  names: string;
  domains: Set<string | undefined>;
}

export class Room {
  readonly #neighbours = new Map<string, Neighbours>();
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

  neighbours(selector: Requirement[], namespace: string | undefined, topologyKey: string): Neighbours {
    const key = JSON.stringify([selector, namespace, topologyKey]);
    const known = this.#neighbours.get(key);
    if (known) return known;
    const { cluster } = this;
    const pods = (cluster.joins.podsThatMayMeet(selector, namespace) ?? cluster.within("Pod", namespace)).filter(
      (pod) => pod.node?.value && isSelected(pod, selector) && holdsItsPlace(pod),
    );
    const nodes = pods.map(({ node }) => cluster.find({ kind: "Node", name: node?.value ?? "" }));
    const domains = new Set(nodes.map((node) => node?.labels?.value[topologyKey]));
    const neighbours = { names: someOf(pods.map(({ name }) => name)), domains };
    this.#neighbours.set(key, neighbours);
    return neighbours;
  }

  /** The pods in the input may be only some of the node's, so without `describe node` this is a lower bound. */
  #takenOn(node: ObjectState, resource: string): number {
    const shown = node.used?.[resource];
    if (shown) return amountOf(shown.value);
    const running = this.cluster.joins.podsOn(node.name).filter(holdsItsPlace);
    return running.reduce((sum, pod) => sum + demandOf(pod, resource).amount, 0);
  }
}

export function isSelected({ labels }: ObjectState, selector: readonly Requirement[]): boolean {
  return labels !== undefined && selector.length > 0 && selector.every((each) => meets(labels.value, each));
}

function holdsItsPlace(pod: ObjectState): boolean {
  return !hasFailed(pod) && statusOf(pod)?.value !== "Completed";
}
