/** Workloads with fewer pods than they want or than their callers need, where no failing pod shows why. */

import { type Cluster, indexBy } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import type { Called } from "../calls/called.ts";
import { type Observation, observe } from "./observation.ts";
import { quotaOnPods } from "./quotas.ts";

/** In seconds. A new workload's pods take a moment to be created, and longer to be Ready. */
const GRACE = { created: 5, ready: 60 };

export function tooFewReplicas(cluster: Cluster): Observation[] {
  return cluster
    .all("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController")
    .flatMap((workload) => {
      const { replicas } = workload;
      if (replicas === undefined || cluster.healthOf(workload) !== "failing") return [];
      const top = cluster.workloadOf(workload);
      // A Deployment's ReplicaSet knows better how many pods it lacks.
      if (cluster.joins.versionsOf(workload).some((version) => cluster.healthOf(version) === "failing")) return [];
      const pods = cluster.joins.podsOf(top ?? workload).filter((pod) => cluster.healthOf(pod) !== "gone");
      const listed = cluster.listOf("Pod", workload.namespace) ? pods.length : undefined;
      const hasFailingPod = pods.some((pod) => cluster.healthOf(pod) === "failing");
      const existing =
        (workload.kind === "Deployment" && !hasFailingPod ? replicas.updated : undefined) ??
        replicas.existing ??
        listed;
      const age = cluster.clock.ageOf(workload) ?? Number.NaN;
      const facts = {
        values: { kind: (top ?? workload).kind, wanted: replicas.wanted, ready: replicas.ready, existing },
        evidence: [replicas.at],
      };
      // A StatefulSet creates no pod until the one before it is Ready.
      if (existing !== undefined && existing < replicas.wanted && !(hasFailingPod && workload.kind === "StatefulSet")) {
        if ((workload.age ?? Number.NaN) < GRACE.created) return [];
        const spec =
          workload.containers || top === undefined
            ? workload
            : { ...workload, containers: cluster.find(top)?.containers };
        return [
          observe("workload/pods-not-created", [workload], facts, cluster),
          missingAccount(spec, cluster) ?? quotaOnPods(spec, cluster) ?? [],
        ].flat();
      }
      return hasFailingPod || age < GRACE.ready ? [] : observe("workload/too-few-ready", [workload], facts, cluster);
    });
}

function missingAccount(workload: ObjectState, cluster: Cluster): Observation | undefined {
  const { serviceAccount, namespace } = workload;
  const ref = { kind: "ServiceAccount", name: serviceAccount?.value ?? "", namespace };
  if (serviceAccount === undefined || cluster.health(ref) !== "gone") return undefined;
  const evidence = [serviceAccount.at, cluster.listOf(ref.kind, namespace)];
  return observe(
    "workload/service-account-missing",
    [ref, workload],
    { values: { account: ref.name }, evidence },
    cluster,
  );
}

/**
 * Scaling to zero is often meant, so it is a fault only when something still calls the service, or it is
 * the one idle part of the only application in the input.
 */
export function scaledToZero(cluster: Cluster, called: Called): Observation[] {
  const workloads = cluster.all("Deployment", "StatefulSet");
  const idle = new Set(workloads.filter(({ replicas }) => replicas?.wanted === 0));
  if (idle.size === 0) return [];
  const idleByName = indexBy([...idle], ({ name }) => [name]);
  const namespaces = new Set(workloads.map(({ namespace }) => namespace).filter((name) => name !== "kube-system"));
  const standsOut = idle.size === 1 && namespaces.size <= 1;
  return cluster.all("Service").flatMap((service) => {
    const selected = cluster.joins.workloadsSelectedBy(service);
    const behind =
      selected.length > 0
        ? selected
        : idleByName.get(service.name, service.namespace).filter(({ namespace }) => namespace === service.namespace);
    const [workload] = behind;
    if (workload === undefined || !behind.every((each) => idle.has(each))) return [];
    const endpoints = cluster.joins.endpointsOf(service);
    const call = called.get(service);
    if (endpoints?.value.length || (call === undefined && !standsOut)) return [];
    const caller = call?.caller;
    const facts = {
      values: { service: service.name, kind: workload.kind, caller },
      evidence: [workload.replicas?.at, endpoints?.at, call?.at],
    };
    return observe(
      "workload/scaled-to-zero",
      [workload, service],
      { ...facts, confidence: call ? "high" : "medium" },
      cluster,
    );
  });
}
