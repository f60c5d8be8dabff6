/** Reads an object's state from JSON or YAML. */

import { isAnyResource, kindByConditions } from "../kinds.ts";
import type { Condition, ObjectState } from "../object-state.ts";
import { type Details, isoOf, latestOf, unlessEmpty } from "../values.ts";
import { nodeAffinityOf, podSpecOf, requirementsOf, taintOf } from "./pod.ts";
import { deletionOf, ownerOf, resourceOf } from "./resource.ts";
import { ingress, networkPolicy } from "./traffic.ts";
import type { Citer, Tree } from "./tree.ts";

type Reader = (object: Tree, cite: Citer) => Details;

const READERS = new Map<string, Reader>([
  ["Pod", pod],
  ["Node", node],
  ["Deployment", replicated],
  ["ReplicaSet", replicated],
  ["ReplicationController", replicated],
  ["StatefulSet", replicated],
  ["DaemonSet", daemonSet],
  ["Job", job],
  ["CronJob", (object, cite) => template(object.get("spec", "jobTemplate"), cite)],
  ["Service", service],
  ["Endpoints", endpoints],
  ["EndpointSlice", endpointSlice],
  ["PersistentVolumeClaim", claim],
  ["PersistentVolume", volume],
  ["StorageClass", storageClass],
  ["ResourceQuota", quota],
  ["NetworkPolicy", networkPolicy],
  ["Ingress", ingress],
]);

/** A member that only one kind has, for the bundles that store objects without their kind. The first that fits wins. */
const SHAPES = Object.entries({
  Pod: ["spec", "containers"],
  Node: ["status", "nodeInfo"],
  Deployment: ["spec", "strategy"],
  StatefulSet: ["spec", "podManagementPolicy"],
  DaemonSet: ["status", "desiredNumberScheduled"],
  Job: ["spec", "backoffLimit"],
  CronJob: ["spec", "jobTemplate"],
  ReplicaSet: ["spec", "template", "spec", "containers"],
  Service: ["spec", "sessionAffinity"],
  Endpoints: ["subsets"],
  EndpointSlice: ["addressType"],
  PersistentVolume: ["spec", "persistentVolumeReclaimPolicy"],
  PersistentVolumeClaim: ["spec", "accessModes"],
  StorageClass: ["provisioner"],
  ResourceQuota: ["spec", "hard"],
  Namespace: ["spec", "finalizers"],
  NetworkPolicy: ["spec", "policyTypes"],
});

const LANDMARKS = ["Namespace", "Service", "Node"];

const ACCESS_MODES = new Map(
  Object.entries({ ReadWriteOnce: "RWO", ReadOnlyMany: "ROX", ReadWriteMany: "RWX", ReadWriteOncePod: "RWOP" }),
);

export function kindByShape(object: Tree, askedKind: string | undefined): string | undefined {
  // Many operators' specs have a member of the same name as one of these.
  if (askedKind !== undefined && isAnyResource(askedKind) && object.get("metadata", "uid").exists) return askedKind;
  if (object.get("status").either("containerStatuses", "initContainerStatuses").exists) return "Pod";
  const conditions = object
    .children("status", "conditions")
    .map((each) => ({ type: each.text("type") ?? "", reason: each.text("reason") }));
  const told = SHAPES.find(([, path]) => object.get(...path).exists)?.[0] ?? kindByConditions(conditions);
  const stored = conditions.length > 0 || object.get("metadata").either("uid", "resourceVersion").exists;
  return told ?? (stored ? (askedKind ?? "Object") : undefined);
}

export function stateOf(kind: string, object: Tree, cite: Citer): ObjectState {
  const metadata = object.get("metadata");
  const status = object.get("status");
  // A ComponentStatus has no `status`.
  const conditions = (status.exists ? status : object).children("conditions");
  const createdAt = isoOf(metadata.text("creationTimestamp"));
  const at = cite.at(metadata.get("name").exists ? metadata.get("name") : status);
  const changes = conditions.map(changeOf);
  return {
    kind,
    name: metadata.text("name") ?? "",
    namespace: metadata.text("namespace"),
    at,
    uid: LANDMARKS.includes(kind) ? metadata.text("uid") : undefined,
    labels: cite.fact(metadata.get("labels"), metadata.labels("labels")) ?? absent(object, { value: {}, at }),
    owner: ownerOf(metadata),
    createdAt,
    updatedAt: latestOf([createdAt, ...changes]),
    deleting: deletionOf(metadata, cite),
    phase: cite.text(status.get("phase")),
    reason: cite.text(status.get("reason")),
    message: cite.text(status.either("message", "error", "errorMessage", "failureReason")),
    conditions: status.exists || conditions.length > 0 ? conditions.map((each) => conditionOf(each, cite)) : undefined,
    ...(isAnyResource(kind) ? resourceOf : READERS.get(kind))?.(object, cite),
  };
}

/** What it means that the API left a member out. In a trimmed object it means nothing. */
function absent<Value>(object: Tree, meaning: Value): Value | undefined {
  return object.isTrimmed ? undefined : meaning;
}

function conditionOf(condition: Tree, cite: Citer): Condition {
  return {
    type: condition.text("type") ?? "",
    status: condition.text("status") ?? "",
    reason: condition.text("reason") || undefined,
    message: condition.either("error", "message").text()?.trim(),
    changedAt: isoOf(condition.text("lastTransitionTime")),
    at: cite.at(condition.either("error", "message", "reason", "type")),
  };
}

function pod(object: Tree, cite: Citer): Details {
  const spec = podSpecOf(object.get("spec"), object.get("status"), cite);
  const hasRun = object.get("status").either("containerStatuses", "initContainerStatuses").exists;
  const node = spec.node ?? (hasRun ? undefined : absent(object, cite.fact(object.get("status", "phase"), "")));
  return Object.assign(spec, { node, ip: object.text("status", "podIP") });
}

function node(object: Tree, cite: Citer): Details {
  const address = object.children("status", "addresses").find((each) => each.text("type") === "InternalIP");
  const cordon = object.get("spec", "unschedulable");
  return {
    ip: address?.text("address"),
    version: cite.text(object.get("status", "nodeInfo", "kubeletVersion")),
    runtime: object.text("status", "nodeInfo", "containerRuntimeVersion"),
    os: object.text("status", "nodeInfo", "osImage"),
    taints: object.children("spec", "taints").map((taint) => taintOf(taint, cite)),
    unschedulable: {
      value: cordon.text() === "true",
      at: cite.at(cordon.exists ? cordon : object.get("metadata", "name")),
    },
    capacity: cite.each(object.get("status", "allocatable")),
  };
}

function template(object: Tree, cite: Citer): Details {
  const pod = object.get("spec", "template");
  const podLabels = cite.fact(pod.get("metadata", "labels"), pod.labels("metadata", "labels"));
  return Object.assign(podSpecOf(pod.get("spec"), pod.get("status"), cite), { podLabels });
}

/** The API leaves out a count of zero, and a manifest has no status at all. */
function countOf(object: Tree, key: string): number | undefined {
  const stored = object.children("status").length > 0 || object.get("metadata", "uid").exists;
  return stored && object.get("status").exists ? (object.number("status", key) ?? absent(object, 0)) : undefined;
}

function workload(
  object: Tree,
  cite: Citer,
  wanted: Tree,
  keys: [ready: string, existing: string, updated?: string],
): Details {
  const [ready, existing, updated] = keys.map((key) => (key === undefined ? undefined : countOf(object, key)));
  const replicas = { wanted: wanted.number() ?? 1, ready, existing, updated, at: cite.at(wanted) };
  return Object.assign(template(object, cite), { replicas: wanted.exists ? replicas : undefined });
}

function replicated(object: Tree, cite: Citer): Details {
  const updated = object.get("spec", "strategy").exists ? "updatedReplicas" : undefined;
  return workload(object, cite, object.get("spec", "replicas"), ["readyReplicas", "replicas", updated]);
}

function daemonSet(object: Tree, cite: Citer): Details {
  const wanted = object.get("status", "desiredNumberScheduled");
  return workload(object, cite, wanted, ["numberReady", "currentNumberScheduled", "updatedNumberScheduled"]);
}

function job(object: Tree, cite: Citer): Details {
  return workload(object, cite, object.get("spec").either("completions", "parallelism"), ["succeeded", "active"]);
}

function service(object: Tree, cite: Citer): Details {
  const spec = object.get("spec");
  const selector = spec.get("selector");
  return {
    serviceType: spec.text("type") ?? "ClusterIP",
    ip: spec.text("clusterIP") || undefined,
    selector:
      cite.fact(selector, selector.labels()) ??
      absent(object, { value: {}, at: cite.at(object.get("metadata", "name")) }),
    ports: spec.children("ports").map((port) => ({
      port: port.number("port") ?? 0,
      protocol: port.text("protocol") ?? "TCP",
      target: cite.text(port.either("targetPort", "port")),
      at: cite.at(port),
    })),
  };
}

function addressed(object: Tree, cite: Citer, addresses: string[]): Details {
  const endpoints = { value: [...new Set(addresses)], at: cite.at(object.get("metadata", "name")) };
  return { endpoints: addresses.length > 0 ? endpoints : absent(object, endpoints) };
}

function endpoints(object: Tree, cite: Citer): Details {
  const addresses = object.children("subsets").flatMap((subset) => subset.children("addresses"));
  return addressed(
    object,
    cite,
    addresses.flatMap((address) => address.text("ip") ?? []),
  );
}

function endpointSlice(object: Tree, cite: Citer): Details {
  const ready = object.children("endpoints").filter((endpoint) => endpoint.text("conditions", "ready") !== "false");
  return addressed(
    object,
    cite,
    ready.flatMap((endpoint) => endpoint.texts("addresses")),
  );
}

function storage(object: Tree, cite: Citer): Details {
  const spec = object.get("spec");
  const modes = spec.texts("accessModes").map((mode) => ACCESS_MODES.get(mode) ?? mode);
  const annotated = object.get("metadata", "annotations", "volume.beta.kubernetes.io/storage-class");
  const none = { value: "", at: cite.at(object.get("metadata", "name")) };
  return {
    storageClass: cite.text(annotated) ?? cite.text(spec.get("storageClassName")) ?? absent(object, none),
    ...(spec.text("storageClassName") === "" && { wantsNoClass: true }),
    accessModes: cite.fact(spec.get("accessModes"), modes),
    volumeMode: cite.text(spec.get("volumeMode")),
  };
}

function claim(object: Tree, cite: Citer): Details {
  const spec = object.get("spec");
  return {
    ...storage(object, cite),
    capacity: cite.each(spec.get("resources", "requests")),
    boundTo: cite.text(spec.get("volumeName")),
    volumeSelector: cite.fact(spec.get("selector"), requirementsOf(spec.get("selector"))),
  };
}

function volume(object: Tree, cite: Citer): Details {
  const claimRef = object.get("spec", "claimRef");
  return {
    ...storage(object, cite),
    capacity: cite.each(object.get("spec", "capacity")),
    boundTo: cite.fact(claimRef.get("name"), `${claimRef.text("namespace")}/${claimRef.text("name")}`),
    nodeAffinity: nodeAffinityOf(object.get("spec", "nodeAffinity", "required"), cite),
  };
}

function storageClass(object: Tree, cite: Citer): Details {
  const annotations = object.children("metadata", "annotations");
  return {
    provisioner: cite.text(object.get("provisioner")),
    isDefault: annotations.some((each) => each.key.endsWith("/is-default-class") && each.text() === "true"),
    bindingMode: object.text("volumeBindingMode"),
  };
}

function quota(object: Tree, cite: Citer): Details {
  const selected = object.children("spec", "scopeSelector", "matchExpressions").map((each) => ({
    key: each.text("scopeName") ?? "",
    operator: each.text("operator") ?? "",
    values: each.texts("values"),
  }));
  const named = object.texts("spec", "scopes").map((key) => ({ key, operator: "Exists", values: [] }));
  return {
    capacity: cite.each(object.get("spec", "hard")),
    used: cite.each(object.get("status", "used")),
    scopes: unlessEmpty([...named, ...selected]),
  };
}

function changeOf(condition: Tree): string | undefined {
  return isoOf(condition.either("lastHeartbeatTime", "lastTransitionTime").text());
}
