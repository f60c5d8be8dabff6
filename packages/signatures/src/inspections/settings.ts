/** A caller whose own setting is the reason that its calls fail: the address in its error is one that only it has. */
import { append, type Cluster, type Entity, refOf } from "@k8slog/cluster";
import type { CallGraph, FailedCall } from "../calls/call-graph.ts";
import type { Call } from "../calls/environment.ts";
import { type Observation, observe } from "./observation.ts";
import { earlierContainer } from "./versions.ts";

/** For each address in an environment, the failed calls that went to it, or may have. */
export type Failures = ReadonlyMap<Call, readonly FailedCall[]>;

export function failuresByCall(failed: readonly FailedCall[], graph: CallGraph, cluster: Cluster): Failures {
  const own = new Map<Call, FailedCall[]>();
  for (const each of failed) for (const call of graph.callsBy(each.caller)) append(own, call, each);
  return new Map([...own].map(([call, ofCaller]) => [call, failuresOf(call, ofCaller, cluster)]));
}

export function oddAddresses(failures: Failures, graph: CallGraph, cluster: Cluster): Observation[] {
  if (failures.size === 0) return [];
  const setting = ({ callers, variable }: Call): string => `${callers[0]?.namespace} ${variable}`;
  const [working, alike] = [new Map<string, Call[]>(), new Map<string, Call[]>()];
  for (const call of graph.calls) {
    if (works(call, cluster)) append(working, setting(call), call);
    append(alike, `${setting(call)} ${addressOf(call)}`, call);
  }
  return [...failures].flatMap(([call, failed]) => {
    const explains = failed.filter(({ address, failure }) => address && failure.connects);
    const [pod] = call.callers;
    const isOthers = ({ caller }: Call): boolean => caller !== call.caller;
    if (explains.length === 0 || !pod) return [];
    if (works(call, cluster) || alike.get(`${setting(call)} ${addressOf(call)}`)?.some(isOthers)) return [];
    const { variable, container } = call;
    const sibling = working.get(setting(call))?.find(isOthers);
    const before = earlierContainer(pod, container, cluster)?.env?.[variable];
    const hasChanged = before !== undefined && before.value !== container.env?.[variable]?.value;
    if (!sibling && !hasChanged) return [];
    const values = {
      variable,
      container: container.name,
      address: addressOf(call),
      sibling: sibling?.caller,
      usual: sibling && addressOf(sibling),
      changed: hasChanged ? "the latest rollout" : undefined,
    };
    const evidence = [call.at, explains[0]?.at, hasChanged ? before.at : sibling?.at];
    return observe("workload/address-differs", call.callers, { values, evidence, explains }, cluster);
  });
}

function failuresOf(call: Call, failed: readonly FailedCall[], cluster: Cluster): FailedCall[] {
  const service = call.service && cluster.find(call.service);
  const isToService = (callee: Entity): boolean => service !== undefined && cluster.find(callee) === service;
  return failed.filter(({ address, callees, isGuess, isChronic }) => {
    if (!address) return !isChronic && (isGuess || callees.some(isToService) || service === undefined);
    return (
      (address.host === call.host || callees.some(isToService)) &&
      (address.port ?? call.port) === (call.port ?? address.port)
    );
  });
}

function works({ service, port }: Call, cluster: Cluster): boolean {
  const found = service && cluster.find(service);
  if (!found) return false;
  const isDirect = found.ip === "None" || found.serviceType === "ExternalName";
  return port === undefined || isDirect || found.ports?.some((each) => each.port === port) !== false;
}

function addressOf({ host, port }: Call): string {
  return port === undefined ? host : `${host}:${port}`;
}

/** A name that is not found, while the workload that it stood for still runs. */
export function missingServices(failed: readonly FailedCall[], cluster: Cluster): Observation[] {
  return failed.flatMap((call) => {
    const [service] = call.callees;
    if (!service || !call.failure.ofResolver || cluster.health(service) !== "gone") return [];
    const pods = cluster.joins.podsOf(service).map(refOf);
    const values = {
      service: service.name,
      caller: (cluster.workloadOf(call.caller) ?? call.caller).name,
      address: call.address?.host,
    };
    const facts = { values, evidence: [call.at, cluster.listOf("Service", service.namespace)], explains: [call] };
    return pods.length === 0 || values.caller === service.name
      ? []
      : observe("network/service-missing", [service, ...pods], facts, cluster);
  });
}
