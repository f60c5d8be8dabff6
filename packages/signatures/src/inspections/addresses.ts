/** Addresses in environment variables that lead to no service, or to a port that the service does not have. */

import type { Cluster } from "@k8slog/cluster";
import { append, perPart } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import { ADDRESS_VARIABLE, type Call, stemOf } from "../calls/environment.ts";
import { isOneEditApart, type Neighbour, Neighbours } from "./neighbours.ts";
import { type Facts, type Observation, observe } from "./observation.ts";
import { declaredPorts } from "./ports.ts";
import { quotaOnCount } from "./quotas.ts";
import type { Failures } from "./settings.ts";

export function wrongAddresses(cluster: Cluster, calls: Call[], failures: Failures): Observation[] {
  const callsTo = new Map<ObjectState | undefined, Call[]>();
  for (const call of calls) append(callsTo, call.service && cluster.find(call.service), call);
  const neighbours = new Map<string | undefined, Neighbours>();
  const neighboursIn = (namespace: string | undefined): Neighbours => {
    const known =
      neighbours.get(namespace) ??
      new Neighbours(cluster.within("Service", namespace).filter((each) => each.namespace === namespace));
    neighbours.set(namespace, known);
    return known;
  };
  const observed = (call: Call, service: ObjectState | undefined, own: Call[]): Observation | undefined => {
    if (service !== undefined) return wrongPort(call, service, own, cluster);
    const namespace = call.callers[0]?.namespace;
    if (cluster.listOf("Service", namespace) === undefined) return undefined;
    const meant = meantBy(call, neighboursIn(namespace), (each) => callsTo.has(each), cluster)?.service;
    // Applications often name optional services that are not installed, so a name that leads nowhere is no fault by itself.
    return meant ? wrongHost(call, meant, cluster) : missingService(call, cluster);
  };
  return [...callsTo].flatMap(([service, own]) =>
    own.flatMap((call) => {
      const observation = observed(call, service, own);
      return observation ? { ...observation, explains: failures.get(call) ?? [] } : [];
    }),
  );
}

function valuesOf(call: Call): Facts["values"] {
  const { container, variable, host, port } = call;
  const address = port ? `${host}:${port}` : host;
  return { container: container.name, caller: call.caller, variable, host, port, address };
}

/** The service is the one that is wrong when all its callers agree on a port, and are several or have the pods' own. */
function wrongPort(call: Call, service: ObjectState, all: Call[], cluster: Cluster): Observation | undefined {
  if (!lacksPort(service, call.port)) return undefined;
  const pods = cluster.podsBehind(service);
  const isPodsPort = (): boolean => pods.some((pod) => declaredPorts(pod).some(({ port }) => port === call.port));
  const { callers, ports } = varietyOf(all);
  const values = {
    ...valuesOf(call),
    service: service.name,
    ports: service.ports?.map(({ port }) => port).join(", "),
  };
  const evidence = [call.at, service.ports?.[0]?.at];
  return ports === 1 && (callers > 1 || isPodsPort())
    ? observe("network/service-port-mismatch", [service, ...pods], { values, evidence: evidence.reverse() }, cluster)
    : observe("workload/address-has-wrong-port", call.callers, { values, evidence }, cluster);
}

const varietyOf = perPart((calls: readonly Call[]) => ({
  callers: new Set(calls.map(({ caller }) => caller)).size,
  ports: new Set(calls.map(({ port }) => port)).size,
}));

function lacksPort({ ports = [], ip, serviceType }: ObjectState, port: number | undefined): boolean {
  if (port === undefined || ip === "None" || serviceType === "ExternalName") return false;
  return ports.length > 0 && !ports.some((each) => each.port === port);
}

function wrongHost(call: Call, meant: ObjectState, cluster: Cluster): Observation {
  const facts = { values: { ...valuesOf(call), service: meant.name }, evidence: [call.at, meant.at] };
  const confidence = isKnownMissing(call, cluster) ? "high" : "medium";
  return observe("workload/address-names-no-service", call.callers, { ...facts, confidence }, cluster);
}

/** `db.example` may be a host outside, and `db.other` a service in a namespace that is not listed. */
function isKnownMissing({ service }: Call, cluster: Cluster): boolean {
  return service !== undefined && cluster.health(service) === "gone";
}

function missingService(call: Call, cluster: Cluster): Observation | undefined {
  const { service, at } = call;
  if (service === undefined || !isKnownMissing(call, cluster)) return undefined;
  const pods = cluster.joins.podsOf(service).filter((pod) => !call.callers.includes(pod));
  if (pods.length === 0) return undefined;
  const facts = {
    values: { ...valuesOf(call), service: service.name },
    evidence: [at, cluster.listOf("Service", service.namespace)],
  };
  return (
    quotaOnCount(service, pods, at, cluster) ?? observe("network/service-missing", [service, ...pods], facts, cluster)
  );
}

/** The variable is named after the service, or the host is a slip of its name. */
function meantBy(
  call: Call,
  neighbours: Neighbours,
  isCalled: (service: ObjectState) => boolean,
  cluster: Cluster,
): Neighbour | undefined {
  const { variable, host, port, service: named, caller, callers } = call;
  const inVariable = stemOf(variable.replace(ADDRESS_VARIABLE, ""));
  if (named === undefined || !isKnownMissing(call, cluster)) {
    // The host may be real, so everything else must point to the service. A sidecar may answer on localhost.
    const isLocal = /^(localhost|127\.0\.0\.1)$/.test(host) && callers[0]?.containers?.length === 1;
    return neighbours.like([inVariable]).find(({ service, name, stem }) => {
      if (stem !== inVariable || name === caller) return false;
      const isElsewhere = named?.name === name && !isCalled(service);
      return (isLocal || isElsewhere) && port !== undefined && !lacksPort(service, port);
    });
  }
  const inHost = stemOf(named.name);
  return neighbours.like([inVariable, inHost], named.name).find(({ service, name, stem }) => {
    const isLonger = port !== undefined && !isCalled(service) && named.name.startsWith(name);
    const isSlip = stem === inHost || isOneEditApart(named.name, name) || isLonger;
    return name !== caller && (stem === inVariable || (isSlip && !lacksPort(service, port)));
  });
}
