/** Finds the workload behind a pod, by its owners or else by the way controllers name what they create. */
import type { ObjectRef } from "@k8slog/parse";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import type { Store } from "./store.ts";

/** Generated suffixes have no vowels (apimachinery pkg/util/rand). Old template hashes were decimal. */
const RANDOM_SUFFIX = /^(.+)-[bcdfghj-np-tv-xz0-9]{5}$/;
const TEMPLATE_HASH = /^(.+)-([bcdfghj-np-tv-xz24-9]{6,10}|\d{8,10})$/;
/** Minutes since 1970, or seconds before Kubernetes 1.21. */
const SCHEDULED_TIME = /^(.+)-([23]\d{7}|1[4-6]\d{7}0)$/;
const ORDINAL = /^(.+)-\d{1,3}$/;

export const WORKLOAD_KINDS = [
  "Deployment",
  "StatefulSet",
  "DaemonSet",
  "ReplicaSet",
  "ReplicationController",
  "Job",
  "CronJob",
];

/** Holds until more is added to the store. */
export class Owners {
  readonly #known = new Map<ObjectState, ObjectRef | undefined>();
  /** An event's object is asked about several times in a row. */
  #last: { ref: ObjectRef; top: ObjectRef | undefined } | undefined;

  constructor(private readonly store: Store) {}

  topOf(ref: ObjectRef): ObjectRef | undefined {
    if (!canBeOwned(ref)) return undefined;
    const object = this.store.find(ref);
    if (object === undefined || object.namespace !== ref.namespace) return this.#ofUnknown(ref);
    if (!this.#known.has(object)) this.#known.set(object, this.#find(ref));
    return this.#known.get(object);
  }

  #ofUnknown(ref: ObjectRef): ObjectRef | undefined {
    if (this.#last?.ref !== ref) this.#last = { ref, top: this.#find(ref) };
    return this.#last.top;
  }

  #find(ref: ObjectRef): ObjectRef | undefined {
    const owner = ownerOf(ref, this.store);
    return owner && (ownerOf(owner, this.store) ?? owner);
  }
}

function canBeOwned({ kind }: ObjectRef): boolean {
  return kind === "Pod" || kind === "ReplicaSet" || kind === "Job";
}

/** Operators' own resources are left out: the workload is what people look at and change. */
export function ownerOf(ref: ObjectRef, store: Store): ObjectRef | undefined {
  if (!canBeOwned(ref)) return undefined;
  const object = store.find(ref);
  const namespace = object?.namespace ?? ref.namespace;
  // A view that prints the spec and the labels prints the owner too.
  const isKnown = object?.owner !== undefined || (object?.containers !== undefined && object.labels !== undefined);
  const owner = isKnown ? object.owner : ownerByName({ kind: ref.kind, name: ref.name, namespace }, store);
  return owner && WORKLOAD_KINDS.includes(owner.kind) ? { kind: owner.kind, name: owner.name, namespace } : undefined;
}

function ownerByName({ kind, name, namespace }: ObjectRef, store: Store): ObjectRef | undefined {
  const named = (ownerKind: string, pattern: RegExp): ObjectRef | undefined => {
    const stem = pattern.exec(name)?.[1];
    return stem === undefined ? undefined : { kind: ownerKind, name: stem, namespace };
  };
  if (kind === "ReplicaSet") return named("Deployment", TEMPLATE_HASH);
  if (kind === "Job") return named("CronJob", SCHEDULED_TIME);
  const stem = RANDOM_SUFFIX.exec(name)?.[1];
  const member = named("StatefulSet", ORDINAL);
  for (const each of WORKLOAD_KINDS) {
    const owner =
      each === "StatefulSet" ? member : stem === undefined ? undefined : { kind: each, name: stem, namespace };
    if (owner && each !== "Deployment" && store.find(owner)) return owner;
  }
  // A static pod is named after its node, which often ends in a number.
  if (stem === undefined) return namespace === "kube-system" || /^(etcd|kube)-/.test(name) ? undefined : member;
  if (SCHEDULED_TIME.test(stem)) return named("Job", RANDOM_SUFFIX);
  if (TEMPLATE_HASH.test(stem)) return named("ReplicaSet", RANDOM_SUFFIX);
  const status = store.find({ kind, name, namespace })?.summary?.value;
  return named(status === "Completed" || status === "Error" ? "Job" : "DaemonSet", RANDOM_SUFFIX);
}
