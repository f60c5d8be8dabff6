/** Addresses in environment variables that lead to no service, or to a port that the service does not have. */

import type { Cluster } from "@k8slog/cluster";
import { append } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import { ADDRESS_VARIABLE, type Call, stemOf } from "../calls/environment.ts";
import { type Facts, type Observation, observe } from "./observation.ts";
import { declaredPorts } from "./ports.ts";
import { quotaOnCount } from "./quotas.ts";
import type { Failures } from "./settings.ts";

/** A service in the caller's namespace. */
interface Neighbour {
  service: ObjectState;
  name: string;
  stem: string;
  isCalled: boolean;
}

export function wrongAddresses(cluster: Cluster, calls: Call[], failures: Failures): Observation[] {
  const callsTo = new Map<ObjectState | undefined, Call[]>();
  for (const call of calls) append(callsTo, call.service && cluster.find(call.service), call);
  const neighbours = new Map<string, Neighbour[]>();
  for (const service of calls.length > 0 ? cluster.all("Service") : [])
    append(neighbours, service.namespace ?? "", {
      service,
      name: service.name,
      stem: stemOf(service.name),
      isCalled: callsTo.has(service),
    });
  const observed = (call: Call, service: ObjectState | undefined, own: Call[]): Observation | undefined => {
    if (service !== undefined) return wrongPort(call, service, own, cluster);
    const namespace = call.callers[0]?.namespace;
    if (cluster.listOf("Service", namespace) === undefined) return undefined;
    const meant = neighbours.get(namespace ?? "")?.find(meantBy(call, cluster))?.service;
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
  const isPodsPort = pods.flatMap(declaredPorts).some(({ port }) => port === call.port);
  const areSeveral = all.some(({ caller }) => caller !== call.caller);
  const values = {
    ...valuesOf(call),
    service: service.name,
    ports: service.ports?.map(({ port }) => port).join(", "),
  };
  const evidence = [call.at, service.ports?.[0]?.at];
  return all.every(({ port }) => port === call.port) && (areSeveral || isPodsPort)
    ? observe("network/service-port-mismatch", [service, ...pods], { values, evidence: evidence.reverse() }, cluster)
    : observe("workload/address-has-wrong-port", call.callers, { values, evidence }, cluster);
}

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
function meantBy(call: Call, cluster: Cluster): (neighbour: Neighbour) => boolean {
  const { variable, host, port, service: named, caller, callers } = call;
  const inVariable = stemOf(variable.replace(ADDRESS_VARIABLE, ""));
  if (named === undefined || !isKnownMissing(call, cluster)) {
    // The host may be real, so everything else must point to the service. A sidecar may answer on localhost.
    const isLocal = /^(localhost|127\.0\.0\.1)$/.test(host) && callers[0]?.containers?.length === 1;
    return ({ service, name, stem, isCalled }) => {
      if (stem !== inVariable || name === caller) return false;
      const isElsewhere = named?.name === name && !isCalled;
      return (isLocal || isElsewhere) && port !== undefined && !lacksPort(service, port);
    };
  }
  const inHost = stemOf(named.name);
  return ({ service, name, stem, isCalled }) => {
    const isLonger = port !== undefined && !isCalled && named.name.startsWith(name);
    const isSlip = stem === inHost || isOneEditApart(named.name, name) || isLonger;
    return name !== caller && (stem === inVariable || (isSlip && !lacksPort(service, port)));
  };
}

/** A letter added, dropped or changed, or two swapped. Names that differ in a digit are siblings. */
function isOneEditApart(a: string, b: string): boolean {
  if (a.length < 5 || Math.abs(a.length - b.length) > 1) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  if (isDigit(a.charAt(start)) || isDigit(b.charAt(start))) return false;
  const [restA, restB] = [a.slice(start), b.slice(start)];
  const isSwap = restA[0] === restB[1] && restA[1] === restB[0] && restA.slice(2) === restB.slice(2);
  return isSwap || restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1);
}

function isDigit(character: string): boolean {
  return character >= "0" && character <= "9";
}
