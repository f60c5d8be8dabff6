/** Says which nodes run failing pods and have no log in a bundle. Most collectors take that of one node, or of none. */

import { type Cluster, flatMap } from "@k8slog/cluster";
import type { Writer } from "@k8slog/parse";
import { componentNamed } from "@k8slog/signatures";
import { subjectsBeneath } from "./differences/before-failure.ts";
import type { Finding } from "./report.ts";

/** A kubelet's lines come under these names. OpenShift's journal has the wrapper's. */
const KUBELETS = ["kubelet", "k3s", "rke2", "microk8s", "kubenswrapper", "hyperkube"];
const MOST_NAMED = 5;

export function lackingNodes(causes: readonly Finding[], cluster: Cluster, writers: readonly Writer[]): string[] {
  const kubelets = writers.filter(({ program = "" }) => KUBELETS.includes(componentNamed(program) ?? program));
  const logged = new Set(kubelets.map(({ node }) => cluster.nodeCalled(node)?.name));
  // A log that fits no known node could be of any.
  if (logged.has(undefined)) return [];
  const podOn = new Map<string, string>();
  for (const pod of flatMap(causes, subjectsBeneath)) {
    const node = pod.kind === "Pod" && cluster.health(pod) === "failing" ? cluster.nodeOf(pod) : undefined;
    if (node !== undefined && !logged.has(node) && !podOn.has(node)) podOn.set(node, pod.name);
  }
  if (podOn.size === 0) return [];
  const named = [...podOn].slice(0, MOST_NAMED).map(([node, pod]) => `${node} (${pod})`);
  const more = podOn.size > MOST_NAMED ? ` and ${podOn.size - MOST_NAMED} more` : "";
  return [
    `Pods are failing on nodes whose kubelet log is not in the input: ${named.join(", ")}${more}. Collect it there with: journalctl -u kubelet`,
  ];
}
