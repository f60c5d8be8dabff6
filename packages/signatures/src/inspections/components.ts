/** Parts of the cluster that are not there, and so write no error: the scheduler and kube-proxy. */

import type { Cluster } from "@k8slog/cluster";
import { isNodeReady, isUnscheduled, labelsInWords, perPart, perText } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import { type Facts, type Observation, observe, type Replicas, someOf } from "./observation.ts";
import { isStarting } from "./pod-status.ts";

const SYSTEM = "kube-system";
/** Network plugins that can do kube-proxy's work. Calico does so when kube-proxy is switched off by a selector. */
const PROXY_REPLACEMENT = /^(cilium|anetd|kube-router|antrea|ovnkube|kube-ovn)/;

function systemPods(cluster: Cluster, prefix: string): ObjectState[] {
  return inSystem(cluster.all("Pod"))(prefix);
}

const inSystem = perPart((pods: ObjectState[]) =>
  perText((prefix) => pods.filter(({ name, namespace }) => namespace === SYSTEM && name.startsWith(prefix))),
);

/** A scheduler that has looked at a pod leaves a PodScheduled condition, whatever it decided. */
export function notScheduledAtAll({ pod, pods, status }: Replicas, cluster: Cluster): Observation[] {
  if (!isUnscheduled(pod) || isStarting(pod, cluster) || cluster.events.latest(pod, "FailedScheduling")) return [];
  if (pod.conditions?.some(({ type }) => type === "PodScheduled")) return [];
  const list = cluster.listOf("Pod", SYSTEM);
  const schedulers = systemPods(cluster, "kube-scheduler");
  const hasPeers = ["kube-apiserver", "kube-controller-manager"].every((name) => systemPods(cluster, name).length > 0);
  const isMissing = list !== undefined && schedulers.length === 0 && hasPeers;
  if (!isMissing && (pod.conditions === undefined || pod.node === undefined)) return [];
  if (pod.scheduler && pod.scheduler.value !== "default-scheduler") {
    const facts = { values: { scheduler: pod.scheduler.value }, evidence: [pod.scheduler.at, status?.at] };
    return [observe("scheduling/named-scheduler-absent", pods, facts, cluster)];
  }
  const isUp = schedulers.some((each) => cluster.healthOf(each) === "healthy");
  const values = {
    workload: (cluster.workloadOf(pod) ?? pod).name,
    pod: pod.name,
    namespace: pod.namespace,
    node: undefined,
    missing: isMissing ? SYSTEM : undefined,
  };
  const evidence = [status?.at, pod.node?.at, isMissing ? list : schedulers[0]?.summary?.at];
  const scheduler = { kind: "Pod", name: "kube-scheduler", namespace: SYSTEM };
  const subjects = isUp ? pods : [schedulers[0] ?? scheduler, ...pods];
  const confidence = isMissing || (schedulers.length > 0 && !isUp) ? "high" : "medium";
  return [observe("scheduling/scheduler-not-running", subjects, { values, evidence, confidence }, cluster)];
}

/** People trim lists of pods, so a missing row proves nothing unless the DaemonSet agrees. */
export function kubeProxyMissing(cluster: Cluster): Observation[] {
  if (cluster.all("Pod", "DaemonSet").some(({ name }) => PROXY_REPLACEMENT.test(name))) return [];
  const ref = { kind: "DaemonSet", name: "kube-proxy", namespace: SYSTEM };
  const report = (nodes: ObjectState[], facts: Facts): Observation[] => [
    observe("network/kube-proxy-not-running", [...nodes, ref], facts, cluster),
  ];
  const proxies = systemPods(cluster, "kube-proxy");
  if (cluster.health(ref) === "gone") {
    // Other distributions run it inside their own process, or as a static pod.
    const isKubeadm =
      systemPods(cluster, "kube-apiserver").length > 0 &&
      !cluster.all("Pod").some(({ name }) => name.startsWith("calico"));
    return isKubeadm && proxies.length === 0
      ? report([], { evidence: [cluster.listOf(ref.kind, SYSTEM)], confidence: "medium" })
      : [];
  }
  const { replicas, nodeSelector } = cluster.find(ref) ?? {};
  const selector = labelsInWords(nodeSelector?.value ?? {});
  if (replicas === undefined || selector.includes("calico")) return [];
  const evidence = [replicas.at, nodeSelector?.at];
  if (replicas.wanted === 0) return report([], { values: { selector }, evidence });
  const served = new Set(proxies.map(({ node }) => node?.value));
  const nodes = cluster.all("Node").filter((node) => runsKubeProxy(node, cluster));
  const bare = nodes.filter(({ name }) => !served.has(name));
  if (replicas.wanted >= nodes.length || served.size !== replicas.wanted || served.has(undefined)) return [];
  return report(bare, {
    values: { nodes: someOf(bare.map(({ name }) => name)), selector },
    evidence,
    confidence: "medium",
  });
}

function runsKubeProxy(node: ObjectState, cluster: Cluster): boolean {
  const isOrdinary =
    !/^(fargate-|virtual-)|win/.test(node.name) && node.labels?.value["kubernetes.io/os"] !== "windows";
  return isOrdinary && isNodeReady(node) === true && !((cluster.clock.ageOf(node) ?? Number.NaN) < 120);
}
