/** Runs the inspections, which find in object states what no message says. */
import { type Cluster, flatMap } from "@k8slog/cluster";
import { CallGraph, type FailedCall } from "../calls/call-graph.ts";
import { calledServices } from "../calls/called.ts";
import { wrongAddresses } from "./addresses.ts";
import { commonFactor } from "./common-factor.ts";
import { kubeProxyMissing, notScheduledAtAll } from "./components.ts";
import { exitCode, mountPermission, outOfMemory } from "./exits.ts";
import { expiringCertificates } from "./host/certificates.ts";
import { etcdMembers } from "./host/etcd.ts";
import { versionSkew } from "./host/skew.ts";
import { fullDisks, lowMemory } from "./host/space.ts";
import { nodeConditions } from "./nodes.ts";
import { groupReplicas, type Observation } from "./observation.ts";
import { podStatus } from "./pod-status.ts";
import { blockingPolicies } from "./policies.ts";
import { probes } from "./probes.ts";
import { missingReferences } from "./references.ts";
import { scaledToZero, tooFewReplicas } from "./replicas.ts";
import { stuckDeletions, troubledResources } from "./resources.ts";
import { deadRoutes } from "./routes.ts";
import { scheduling } from "./scheduling.ts";
import { services } from "./services.ts";
import { failuresByCall, missingServices, oddAddresses } from "./settings.ts";
import { unboundClaims } from "./storage.ts";
import { changedByRollout } from "./versions.ts";

export type { Observation };

const OF_FAILING_PODS = [
  podStatus,
  exitCode,
  mountPermission,
  probes,
  notScheduledAtAll,
  missingReferences,
  changedByRollout,
];
const OF_THE_CLUSTER = [
  nodeConditions,
  kubeProxyMissing,
  unboundClaims,
  tooFewReplicas,
  deadRoutes,
  troubledResources,
  stuckDeletions,
  fullDisks,
  lowMemory,
  expiringCertificates,
  etcdMembers,
  versionSkew,
];

/** `failed` are the calls that logs show to be failing. */
export function inspect(
  cluster: Cluster,
  graph = new CallGraph(cluster),
  failed: readonly FailedCall[] = [],
): Observation[] {
  const pods = cluster.all("Pod");
  const failing = groupReplicas(
    pods.filter((pod) => cluster.healthOf(pod) === "failing"),
    cluster,
  );
  const called = calledServices(cluster, graph, failed);
  const failures = failuresByCall(failed, graph, cluster);
  return [
    ...flatMap(groupReplicas(pods, cluster), (replicas) => outOfMemory(replicas, cluster)),
    ...flatMap(failing, (replicas) => flatMap(OF_FAILING_PODS, (inspection) => inspection(replicas, cluster))),
    ...scheduling(failing, cluster),
    ...OF_THE_CLUSTER.flatMap((inspection) => inspection(cluster)),
    ...scaledToZero(cluster, called),
    ...services(cluster, called),
    ...wrongAddresses(cluster, graph.calls, failures),
    ...oddAddresses(failures, graph, cluster),
    ...missingServices(failed, cluster),
    ...blockingPolicies(failed, cluster),
    ...commonFactor(failed, cluster),
  ];
}
