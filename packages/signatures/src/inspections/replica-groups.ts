/** Groups pods, so that an inspection looks at one of each template. */
import { append, type Cluster, type PodStatus, statusOf } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";

/** Replicas of one template that are in the same state. `pod` is the one that the input shows most of. */
export interface Replicas {
  pod: ObjectState;
  pods: ObjectState[];
  status: PodStatus | undefined;
}

export function groupReplicas(pods: readonly ObjectState[], cluster: Cluster): Replicas[] {
  const groups = new Map<string, ObjectState[]>();
  for (const pod of pods) {
    const template = pod.owner?.name ?? (cluster.workloadOf(pod) ? pod.name.replace(/-\w+$/, "") : pod.name);
    const lastReasons = pod.containers?.map(({ lastState }) => lastState?.reason).join();
    append(
      groups,
      `${pod.namespace ?? ""} ${template || pod.at.line} ${statusOf(pod)?.value ?? ""} ${lastReasons ?? ""}`,
      pod,
    );
  }
  return [...groups.values()].map((replicas) => {
    const pod = replicas.find(({ containers }) => containers !== undefined) ?? (replicas[0] as ObjectState);
    const ordered = pod === replicas[0] ? replicas : [pod, ...replicas.filter((other) => other !== pod)];
    return { pod, pods: ordered, status: statusOf(pod) };
  });
}
