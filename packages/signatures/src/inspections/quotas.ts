/** Which quota, and which of its resources, has no room for an object that is missing. */

import type { Cluster } from "@k8slog/cluster";
import { meets } from "@k8slog/cluster";
import type { ObjectRef } from "@k8slog/parse";
import type { Citation, ObjectState } from "@k8slog/parse/kubectl/object-state";
import { type Facts, type Observation, observe } from "./observation.ts";
import { amountInWords, amountOf, demandOf } from "./quantity.ts";

/** One object, in the thousandths that amounts are counted in. */
const ONE = 1000;

/** The resources that an object of each kind uses up. The size of a missing claim is unknown, so it counts as a byte. */
const COUNTED_AS: Record<string, RegExp> = {
  Pod: /^(count\/)?pods$/,
  Service: /^(count\/)?services$/,
  PersistentVolumeClaim: /^(count\/)?persistentvolumeclaims$|^requests\.storage$/,
  Secret: /^(count\/)?secrets$/,
  ConfigMap: /^(count\/)?configmaps$/,
};

export function quotaOnPods(workload: ObjectState, cluster: Cluster): Observation | undefined {
  const full = fullQuota(workload.namespace, cluster, (resource, quota) => {
    if (!isInScope(workload, quota)) return 0;
    if (COUNTED_AS.Pod?.test(resource)) return ONE;
    const [, of = "requests", name = resource] = /^(requests|limits)\.(.+)$/.exec(resource) ?? [];
    return demandOf(workload, name, of === "limits" ? of : "requests").amount;
  });
  if (full === undefined) return undefined;
  const evidence = [...full.evidence, workload.replicas?.at];
  return observe(
    "workload/quota-exceeded",
    [full.quota, workload],
    { ...full, evidence, confidence: "medium" },
    cluster,
  );
}

/** `wanted` is where a pod's spec names the missing object. */
export function quotaOnCount(
  missing: ObjectRef,
  pods: ObjectState[],
  wanted: Citation,
  cluster: Cluster,
): Observation | undefined {
  const full = fullQuota(missing.namespace, cluster, (resource, { scopes }) =>
    scopes === undefined && COUNTED_AS[missing.kind]?.test(resource) ? ONE : 0,
  );
  if (full === undefined) return undefined;
  const facts = {
    values: { ...full.values, kind: missing.kind, name: missing.name },
    evidence: [...full.evidence, wanted],
  };
  return observe("workload/quota-leaves-no-room", [full.quota, ...pods], facts, cluster);
}

/** A deadline is rare in a template, and is taken to be absent. A scope that is not known here counts no pod. */
function isInScope(spec: ObjectState, { scopes = [] }: ObjectState): boolean {
  if (scopes.length === 0) return true;
  const isBestEffort = ["cpu", "memory"].every((resource) => demandOf(spec, resource).at === undefined);
  const own = {
    [isBestEffort ? "BestEffort" : "NotBestEffort"]: "",
    NotTerminating: "",
    ...(spec.priorityClass && { PriorityClass: spec.priorityClass }),
  };
  return scopes.every((scope) => meets(own, scope));
}

function fullQuota(
  namespace: string | undefined,
  cluster: Cluster,
  needs: (resource: string, quota: ObjectState) => number,
): (Facts & { quota: ObjectState }) | undefined {
  for (const quota of cluster.within("ResourceQuota", namespace)) {
    for (const [resource, limit] of Object.entries(quota.capacity ?? {})) {
      const [needed, used] = [needs(resource, quota), quota.used?.[resource]];
      if (!(needed > 0 && amountOf(used?.value) + needed > amountOf(limit.value))) continue;
      const requested = `${resource}=${amountInWords(needed, resource)}`;
      const values = {
        quota: quota.name,
        resource,
        requested,
        used: `${resource}=${used?.value}`,
        limited: `${resource}=${limit.value}`,
      };
      return { quota, values, evidence: [limit.at, used?.at] };
    }
  }
  return undefined;
}
