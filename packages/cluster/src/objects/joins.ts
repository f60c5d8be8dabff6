/** Indexes of what refers to what: workloads to pods, claims to pods, labels to pods, and addresses to services. */
import type { ObjectRef } from "@k8slog/parse";
import type { Fact, ObjectState, Requirement } from "@k8slog/parse/kubectl/object-state";
import { shortName } from "../entity.ts";
import { Namesakes } from "../namesakes.ts";
import { type Owners, WORKLOAD_KINDS } from "./owners.ts";
import { pairsOf, pairsRequiredBy, selects, withRarest } from "./selectors.ts";
import type { Store } from "./store.ts";

type Objects = readonly ObjectState[];

const index = (): Namesakes<ObjectState> => new Namesakes(({ namespace }) => namespace);

export class Joins {
  readonly #store: Store;
  readonly #podsByWorkload = index();
  readonly #podsByNode = index();
  readonly #podsByAddress = index();
  readonly #podsByClaim = index();
  readonly #podsByLabel = index();
  readonly #workloadsByLabel = index();
  readonly #versions = index();
  readonly #nodes = index();
  readonly #services = index();
  readonly #slices = index();
  readonly #selectedPods = new Map<ObjectState, Objects>();

  constructor(store: Store, owners: Owners) {
    this.#store = store;
    for (const pod of store.all("Pod")) this.#addPod(pod, owners.topOf(pod) ?? pod);
    for (const workload of WORKLOAD_KINDS.flatMap((kind) => store.all(kind))) {
      const owner = owners.topOf(workload);
      if (owner) this.#versions.add(owner.name, workload);
      else for (const pair of pairsOf(workload.podLabels?.value)) this.#workloadsByLabel.add(pair, workload);
    }
    for (const node of store.all("Node"))
      for (const name of [node.name, node.ip ?? []].flat()) this.#nodes.add(shortName(name), node);
    for (const service of store.all("Service")) if (service.ip) this.#services.add(service.ip, service);
    for (const slice of store.all("EndpointSlice"))
      this.#slices.add(slice.labels?.value["kubernetes.io/service-name"] ?? slice.name.replace(/-\w{5}$/, ""), slice);
  }

  podsOf(workload: ObjectRef): Objects {
    return this.#podsByWorkload.get(workload.name, workload.namespace);
  }

  /** A Deployment's ReplicaSets, or a CronJob's Jobs. */
  versionsOf(workload: ObjectRef): Objects {
    return this.#versions.get(workload.name, workload.namespace);
  }

  podsOn(node: string): Objects {
    return this.#podsByNode.get(node);
  }

  nodeCalled(host: string): ObjectState | undefined {
    return this.#nodes.get(host)[0];
  }

  podsClaiming(claim: ObjectRef): Objects {
    const mounting = this.#podsByClaim.get(claim.name, claim.namespace);
    if (mounting.length > 0) return mounting;
    // A StatefulSet names each claim `template-pod`, which is all that tables show.
    const names = [...claim.name.matchAll(/-/g)].map(({ index }) => claim.name.slice(index + 1));
    return names.flatMap((name) => this.#store.find({ kind: "Pod", name, namespace: claim.namespace }) ?? []);
  }

  podsSelectedBy(service: ObjectState): Objects {
    const pods = this.#selectedPods.get(service) ?? selected(this.#podsByLabel, service, "labels");
    this.#selectedPods.set(service, pods);
    return pods;
  }

  /** Among them are all that meet the requirements. Unset if those ask for no one label. */
  podsThatMayMeet(requirements: readonly Requirement[], namespace: string | undefined): Objects | undefined {
    return withRarest(pairsRequiredBy(requirements), this.#podsByLabel, namespace);
  }

  workloadsSelectedBy(service: ObjectState): Objects {
    return selected(this.#workloadsByLabel, service, "podLabels");
  }

  podWithIp(ip: string): ObjectState | undefined {
    const [pod, other] = this.#podsByAddress.get(ip);
    // Pods on the host's network share its address.
    return other ? undefined : pod;
  }

  serviceWithIp(ip: string): ObjectState | undefined {
    return this.#services.get(ip)[0];
  }

  /** The service's ready addresses, from whichever of the three kinds shows them. */
  endpointsOf(service: ObjectRef): Fact<string[]> | undefined {
    const { name, namespace } = service;
    const holders = ["Endpoints", "Service"].map((kind) => this.#store.find({ kind, name, namespace }));
    const lists = [...holders, ...this.#slices.get(name, namespace)]
      .map((each) => each?.endpoints)
      .filter((list) => list !== undefined);
    return lists.find(({ value }) => value.length > 0) ?? lists[0];
  }

  #addPod(pod: ObjectState, workload: ObjectRef): void {
    this.#podsByWorkload.add(workload.name, pod);
    if (pod.ip) this.#podsByAddress.add(pod.ip, pod);
    if (pod.node?.value) this.#podsByNode.add(pod.node.value, pod);
    for (const pair of pairsOf(pod.labels?.value)) this.#podsByLabel.add(pair, pod);
    for (const { from } of pod.volumes ?? [])
      if (from?.kind === "PersistentVolumeClaim") this.#podsByClaim.add(from.name, pod);
  }
}

function selected(
  byLabel: Namesakes<ObjectState>,
  { selector, namespace }: ObjectState,
  field: "labels" | "podLabels",
): Objects {
  const candidates = withRarest(pairsOf(selector?.value), byLabel, namespace) ?? [];
  return candidates.filter((object) => selects(selector?.value ?? {}, object[field]?.value));
}
