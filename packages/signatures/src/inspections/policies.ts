/** NetworkPolicies that drop a call which is seen to fail. A policy alone is no fault. */
import { type Cluster, type Connection, type End, type Entity, refusalOf } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import type { FailedCall } from "../calls/call-graph.ts";
import { componentOfPod, providedBy } from "../model/components.ts";
import { type Observation, observe, someOf } from "./observation.ts";
import { declaredPorts, portsCalled } from "./ports.ts";

interface Attempt {
  /** In words. */
  target: string;
  /** It fails only if all of these are refused. */
  connections: Connection[];
}

/** Every distribution gives cluster DNS this label, whatever serves it. */
const RESOLVER: End = { namespace: "kube-system", labels: { "k8s-app": "kube-dns" }, ip: undefined };

export function blockingPolicies(failed: readonly FailedCall[], cluster: Cluster): Observation[] {
  if (cluster.count("NetworkPolicy") === 0) return [];
  const dns = cluster
    .all("Pod")
    .find(({ name, namespace, labels }) => labels && providedBy(componentOfPod(name, namespace)) === "dns");
  const resolver = dns ? endOf(dns, dns) : RESOLVER;
  return failed.flatMap((call) => {
    // A chronic error toward what the message does not name, or toward the outside, may be just what a policy is for.
    if (!call.failure.silent || (call.isChronic && (call.isGuess || !call.callees.some((each) => cluster.find(each)))))
      return [];
    for (const { target, connections } of attemptsOf(call, resolver, cluster)) {
      const [first, ...others] = connections;
      const refusal = first && refusalOf(first, cluster);
      const [policy] = refusal?.policies ?? [];
      if (!refusal || !policy || !others.every((connection) => refusalOf(connection, cluster))) continue;
      const values = {
        policy: policy.name,
        namespace: policy.namespace,
        caller: (cluster.workloadOf(call.caller) ?? call.caller).name,
        target,
        port: connections[0]?.port[0],
        direction: refusal.direction,
        others: someOf(refusal.policies.slice(1).map(({ name }) => name)),
      };
      const facts = { values, evidence: [policy.policy?.at, call.at], explains: [call] };
      const isSure = !call.isGuess && cluster.listOf("NetworkPolicy", policy.namespace) !== undefined;
      return observe(
        "network/policy-blocks-call",
        [policy],
        { ...facts, confidence: isSure ? "high" : "medium" },
        cluster,
      );
    }
    return [];
  });
}

function attemptsOf({ caller, callees, address, failure }: FailedCall, resolver: End, cluster: Cluster): Attempt[] {
  const from = endOf(
    caller.kind === "Pod"
      ? cluster.find(caller)
      : (cluster.joins.podsOf(caller).find(({ labels }) => labels) ?? cluster.find(caller)),
    caller,
  );
  const lookup = {
    target: "cluster DNS",
    connections: [{ from, to: resolver, port: ["53", "dns"], protocol: "UDP" }],
  };
  if (failure.ofResolver) return [lookup];
  const isAddress = /^[\d.]+$/.test(address?.host ?? "");
  const inside = callees.map((callee) => ({
    target: callee.name,
    connections: connectionsTo(callee, from, address?.port, cluster),
  }));
  // An address that no object has is outside the cluster only where it is a public one.
  const isOutside = isAddress && callees.length === 0 && !/^(10|127|172|192\.168|100)\./.test(address?.host ?? "");
  const to = { namespace: undefined, labels: undefined, ip: address?.host, isOutside };
  const outside = {
    target: address?.host ?? "",
    connections: [{ from, to, port: address?.port ? [String(address.port)] : [], protocol: "TCP" }],
  };
  return [...inside, ...(isOutside ? [outside] : []), ...(isAddress ? [] : [lookup])];
}

function connectionsTo(callee: Entity, from: End, port: number | undefined, cluster: Cluster): Connection[] {
  const object = cluster.find(callee);
  const pods = callee.kind === "Pod" ? (object ? [object] : []) : cluster.podsBehind(callee);
  const called = object?.ports?.filter((each) => port === undefined || each.port === port);
  const targets = called?.length
    ? called.map(({ target }) => target?.value)
    : [callee.kind === "Pod" ? String(port) : undefined];
  return pods.flatMap((pod) =>
    targets.map((target) => {
      const [declared] = portsCalled(target, declaredPorts(pod));
      const names = declared ? [String(declared.port), declared.name ?? ""] : target === undefined ? [] : [target];
      return { from, to: endOf(pod, pod), port: names, protocol: "TCP" };
    }),
  );
}

function endOf(object: ObjectState | undefined, { namespace }: Entity): End {
  const labels = object?.kind === "Pod" ? object.labels : object?.podLabels;
  return { namespace: object?.namespace ?? namespace, labels: labels?.value, ip: object?.ip };
}
