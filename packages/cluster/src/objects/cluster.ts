/** The objects of one incident, joined: what owns, selects, mounts or runs what, and whether each works now. */
import type { EventRecord, ObjectRecord, ObjectRef, Writer } from "@k8slog/parse";
import { isAnyResource } from "@k8slog/parse/kubectl/kinds";
import type { Citation, ObjectState } from "@k8slog/parse/kubectl/object-state";
import { refOf, shortName } from "../entity.ts";
import { NONE } from "../lists.ts";
import { indexBy } from "../namesakes.ts";
import { perPart } from "../prepared.ts";
import { Containers } from "../runs/containers.ts";
import { ObjectClock } from "../time/object-clock.ts";
import { Dependencies } from "./dependencies.ts";
import { Events } from "./events.ts";
import { healthOf } from "./health.ts";
import { Joins } from "./joins.ts";
import { Owners, ownerOf, WORKLOAD_KINDS } from "./owners.ts";
import { isUnderWay } from "./resource-health.ts";
import { Store } from "./store.ts";
import type { Health } from "./surroundings.ts";

const byKind = perPart((objects: readonly ObjectState[]) => indexBy(objects, ({ kind }) => [kind]));

export class Cluster {
  readonly clock = new ObjectClock();
  readonly containers = new Containers();
  readonly events = new Events();
  readonly #store = new Store();
  /** These are worked out on first use, and again after more is added. */
  #owners: Owners | undefined;
  #joins: Joins | undefined;
  #dependencies: Dependencies | undefined;
  readonly #all = new Map<string, ObjectState[]>();
  readonly #health = new Map<ObjectState, Health>();

  /** Events are optional, and make the inspections of probes and scheduling surer. */
  add(record: ObjectRecord | EventRecord): void {
    if (this.#health.size > 0) this.#health.clear();
    if (record.type === "event") {
      this.events.add(record);
      if (record.time !== undefined) this.clock.advance(Date.parse(record.time));
      return;
    }
    this.#store.add(record);
    this.#owners = undefined;
    this.#joins = undefined;
    this.#dependencies = undefined;
    if (this.#all.size > 0) this.#all.clear();
    this.clock.note(this.find(record.object) ?? record.object);
  }

  /** The latest time in any object, in milliseconds. */
  get capturedAt(): number | undefined {
    return this.clock.latest;
  }

  /** How many objects, and histories of pods, there was no room for. */
  get dropped(): number {
    return this.#store.dropped + this.events.dropped;
  }

  get joins(): Joins {
    this.#joins ??= new Joins(this.#store, this.#owning);
    return this.#joins;
  }

  get #owning(): Owners {
    this.#owners ??= new Owners(this.#store);
    return this.#owners;
  }

  find(ref: ObjectRef): ObjectState | undefined {
    return this.#store.find(ref);
  }

  all(...kinds: string[]): ObjectState[] {
    const key = kinds.length === 1 ? (kinds[0] as string) : kinds.join();
    const objects = this.#all.get(key) ?? ([] as ObjectState[]).concat(...kinds.map((kind) => this.#store.all(kind)));
    this.#all.set(key, objects);
    return objects;
  }

  /** Those that may be in the namespace. */
  within(kind: string, namespace: string | undefined): readonly ObjectState[] {
    return byKind(this.all(kind)).get(kind, namespace);
  }

  everything(): ObjectState[] {
    return this.all(...this.#store.kinds);
  }

  /** The objects that are known by the API's conventions alone. */
  resources(): ObjectState[] {
    return this.all(...this.#store.kinds.filter(isAnyResource));
  }

  get #awaited(): Dependencies {
    const isUnwell = (object: ObjectState): boolean =>
      (object.deleting !== undefined && object.kind !== "Pod") ||
      this.healthOf(object) === "failing" ||
      isUnderWay(object, this);
    this.#dependencies ??= new Dependencies(this.everything().filter(isUnwell));
    return this.#dependencies;
  }

  /** What an object in trouble is waiting for, and what those wait for in turn. The nearest come first. */
  awaitedBy(ref: ObjectRef): readonly ObjectState[] {
    const object = this.find(ref);
    return object && (isAnyResource(object.kind) || object.deleting) ? this.#awaited.all(object) : NONE;
  }

  count(kind: string): number {
    return this.all(kind).length;
  }

  /** Where the complete list of this kind starts. Without one, an object's absence proves nothing. */
  listOf(kind: string, namespace?: string): Citation | undefined {
    return this.#store.listOf(kind, namespace);
  }

  health(ref: ObjectRef): Health {
    const object = this.find(ref);
    if (object) return this.healthOf(object);
    if (this.#store.isGone(ref)) return "gone";
    const isWorkload = WORKLOAD_KINDS.includes(ref.kind);
    return isWorkload && this.joins.podsOf(ref).some((pod) => this.healthOf(pod) === "failing") ? "failing" : "unknown";
  }

  /** For a workload that the input shows only by its pods. They may not be all, so this clears no event of its own. */
  healthByPods(ref: ObjectRef): Health {
    const health = this.health(ref);
    const isWell = health === "unknown" && this.joins.podsOf(ref).some((pod) => this.healthOf(pod) === "healthy");
    return isWell && ref.kind !== "Pod" ? "healthy" : health;
  }

  healthOf(object: ObjectState): Health {
    let health = this.#health.get(object);
    if (health) return health;
    health = healthOf(object, this);
    this.#health.set(object, health);
    return health;
  }

  /** Whether an object that is gone has a failing successor made from the same template, which may share its trouble. */
  hasFailingSuccessor(ref: ObjectRef): boolean {
    const workload = this.workloadOf(ref);
    if (workload === undefined || this.health(workload) !== "failing") return false;
    const owner = ref.kind === "Pod" ? ownerOf(ref, this.#store) : ref;
    return owner?.kind !== "ReplicaSet" || (this.health(owner) !== "gone" && this.find(owner)?.replicas?.wanted !== 0);
  }

  /** The top owner of a pod, a ReplicaSet or a Job. */
  workloadOf(ref: ObjectRef): ObjectRef | undefined {
    return this.#owning.topOf(ref);
  }

  nodeOf(pod: ObjectRef): string | undefined {
    return this.find(pod)?.node?.value || undefined;
  }

  /** By its name, its host name or its address. A line that names none is from the only one. */
  nodeCalled(host: string | undefined): ObjectState | undefined {
    const nodes = this.all("Node");
    if (host === undefined) return nodes.length === 1 ? nodes[0] : undefined;
    return this.joins.nodeCalled(shortName(host));
  }

  /** Some collectors name a log after its container and its node alone. */
  podOf({ pod, namespace, container, node }: Writer): ObjectRef | undefined {
    if (pod !== undefined)
      return { kind: "Pod", name: pod, namespace: namespace ?? this.find({ kind: "Pod", name: pod })?.namespace };
    const onNode = container === undefined ? [] : this.joins.podsOn(this.nodeCalled(node)?.name ?? "");
    const [only, other] = onNode.filter(
      (each) => each.namespace === namespace && each.containers?.some(({ name }) => name === container),
    );
    return only && !other ? refOf(only) : undefined;
  }

  /** Whose log it is: a pod's, or a workload's where the command named no pod. */
  ownerOf(writer: Writer): ObjectRef | undefined {
    const [kind, name] = writer.workload?.split("/") ?? [];
    if (writer.pod !== undefined || kind === undefined || name === undefined) return this.podOf(writer);
    const ref = { kind, name, namespace: writer.namespace ?? this.find({ kind, name })?.namespace };
    const [pod] = kind === "Service" ? this.podsBehind(ref) : [];
    return pod ? (this.workloadOf(pod) ?? refOf(pod)) : ref;
  }

  /** Whether the only node lists the pod, and its runtime lists none of the pod's containers. */
  hasNoContainers({ name, namespace }: ObjectRef): boolean {
    const isThere = this.nodeCalled(undefined)?.pods?.includes(`${namespace}/${name}`) === true;
    return isThere && this.containers.namesPods && !this.containers.latest({ pod: name });
  }

  /** Whether the node that a pod was on lists its pods, and not that one. */
  hasLeft(pod: ObjectRef, host: string | undefined): boolean {
    const pods = this.nodeCalled(host)?.pods;
    return pod.namespace !== undefined && pods?.includes(`${pod.namespace}/${pod.name}`) === false;
  }

  /** The pods that mount a claim, or stand behind a service. */
  podsUsing(ref: ObjectRef): ObjectRef[] {
    if (ref.kind === "PersistentVolumeClaim") return this.joins.podsClaiming(ref).map(refOf);
    return ref.kind === "Service" || ref.kind === "Endpoints" ? this.podsBehind(ref).map(refOf) : [];
  }

  /** By the selector. Where that or the labels are not shown, a service is taken to front the workload of its name. */
  podsBehind(ref: ObjectRef): readonly ObjectState[] {
    const service = this.find({ kind: "Service", name: ref.name, namespace: ref.namespace });
    const namesakes = this.joins.podsOf(ref);
    if (service?.selector === undefined) return namesakes;
    const workloads = this.joins.workloadsSelectedBy(service);
    const unlabelled = (
      workloads.length > 0 ? workloads.flatMap((workload) => this.joins.podsOf(workload)) : namesakes
    ).filter(({ labels }) => labels === undefined);
    return [...this.joins.podsSelectedBy(service), ...unlabelled];
  }

  /** The service with this cluster IP, or with a name such as `cart`, `cart.shop` or `cart.shop.svc.cluster.local`. */
  serviceAt(address: string, from?: string): ObjectRef | undefined {
    if (this.count("Service") === 0) return undefined;
    const host = address.replace(/^([^:]*):\d+$/, "$1");
    const ref = serviceNamedBy(host);
    const named = ref && this.find({ kind: ref.kind, name: ref.name, namespace: ref.namespace ?? from });
    // A StatefulSet's pod has a name beneath its service's.
    const parent = /^[a-z0-9-]+-\d+\.(.+)/.exec(host)?.[1];
    const service = this.joins.serviceWithIp(host) ?? named;
    return service ? refOf(service) : parent === undefined ? undefined : this.serviceAt(parent, from);
  }
}

export function serviceNamedBy(host: string): ObjectRef | undefined {
  const [name = "", namespace, svc = "svc"] = host.split(".");
  return svc === "svc" && /^[a-z]/.test(name) ? { kind: "Service", name, namespace } : undefined;
}
