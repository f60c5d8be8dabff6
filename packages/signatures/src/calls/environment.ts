/** The services that workloads call, as their environment variables show. */

import { type Cluster, flatMap, serviceNamedBy } from "@k8slog/cluster";
import type { ObjectRef } from "@k8slog/parse";
import type { Citation, Container, ObjectState } from "@k8slog/parse/kubectl/object-state";
import { groupReplicas } from "../inspections/replica-groups.ts";

export interface Call {
  /** Pods, or the workload when the input describes none of them. */
  callers: ObjectState[];
  /** The name of their workload. */
  caller: string;
  container: Container;
  variable: string;
  host: string;
  port: number | undefined;
  /** Undefined for a host outside the cluster. */
  service: ObjectRef | undefined;
  at: Citation;
}

export const ADDRESS_VARIABLE =
  /_?(ADDR|ADDRESS|URL|URI|HOST|HOSTNAME|ENDPOINT|SERVER|DSN|BROKER|BACKEND|UPSTREAM|TARGET)S?$/i;
const OWN_ADDRESS = /LISTEN|BIND|ADVERTISE|PUBLIC|EXTERNAL|PROXY/i;
const ADDRESS = /^(?:[a-z+:]+:\/\/+(?:[^@/]*@)?)?([a-z0-9][a-z0-9.-]*)(?::(\d+))?(?:[/?]|$)/;

export function callsIn(cluster: Cluster): Call[] {
  const pods = cluster
    .all("Pod")
    .filter((pod) => pod.containers && pod.phase?.value !== "Succeeded" && cluster.healthOf(pod) !== "gone");
  const workloads = cluster
    .all("Deployment", "StatefulSet", "DaemonSet")
    .filter(
      (workload) =>
        workload.replicas?.wanted !== 0 && !cluster.joins.podsOf(workload).some(({ containers }) => containers),
    );
  const groups = [
    ...groupReplicas(pods, cluster).map((replicas) => replicas.pods),
    ...workloads.map((workload) => [workload]),
  ];
  return flatMap(groups, (callers) =>
    flatMap(callers[0]?.containers ?? [], (container) => callsOf(container, callers, cluster)),
  );
}

function callsOf(container: Container, callers: ObjectState[], cluster: Cluster): Call[] {
  const { env = {} } = container;
  return flatMap(Object.entries(env), ([variable, { value, at }]) => {
    const isAddress = (ADDRESS_VARIABLE.test(variable) || value.includes("://")) && !OWN_ADDRESS.test(variable);
    const [, host, ownPort] = (isAddress && ADDRESS.exec(value.slice(0, 500))) || [];
    if (host === undefined) return [];
    const port =
      Number(ownPort ?? (variable.endsWith("HOST") ? env[variable.replace(/HOST$/, "PORT")]?.value : undefined)) ||
      undefined;
    const named = host === "localhost" ? undefined : serviceNamedBy(host);
    const service = named && {
      kind: named.kind,
      name: named.name,
      namespace: named.namespace ?? callers[0]?.namespace,
    };
    const first = callers[0] as ObjectState;
    const caller = (cluster.workloadOf(first) ?? first).name;
    return [{ callers, caller, container, variable, host, port, service, at }];
  });
}

/** `CART_SERVICE`, `cart-svc` and `cartservice` are all `cart`. */
export function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .replace(/(service|svc)$/, "");
}
