/** Which Services something is known to call: an error, an environment variable or a route. */
import type { Cluster, Entity } from "@k8slog/cluster";
import type { Citation, ObjectState } from "@k8slog/parse/kubectl/object-state";
import type { CallGraph, FailedCall } from "./call-graph.ts";

export type Called = ReadonlyMap<ObjectState, { caller: string | undefined; at: Citation }>;

export function calledServices(cluster: Cluster, graph: CallGraph, failed: readonly FailedCall[]): Called {
  const called = new Map<ObjectState, { caller: string | undefined; at: Citation }>();
  const note = (ref: Entity | undefined, caller: string | undefined, at: Citation): void => {
    const service = ref && (cluster.find(ref) ?? cluster.find({ ...ref, kind: "Endpoints" }));
    if (service && !called.has(service)) called.set(service, { caller, at });
  };
  for (const call of graph.calls) note(call.service, call.caller, call.at);
  for (const { callees, caller, at, isChronic } of failed)
    if (!isChronic) for (const callee of callees) note(callee, (cluster.workloadOf(caller) ?? caller).name, at);
  for (const { backends = [], name, namespace } of cluster.all("Ingress"))
    for (const { service, at } of backends) note({ kind: "Service", name: service, namespace }, name, at);
  return called;
}
