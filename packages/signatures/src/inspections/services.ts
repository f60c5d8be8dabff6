/** Services that lead nowhere: a selector that misses, a port or protocol that no container has, or no ready pod. */

import type { Cluster, Entity } from "@k8slog/cluster";
import { append, flatMap, isReady, labelsInWords, sameNamespace } from "@k8slog/cluster";
import type { Labels, ObjectState, ServicePort } from "@k8slog/parse/kubectl/object-state";
import type { Called } from "../calls/called.ts";
import { type Facts, groupReplicas, type Observation, observe } from "./observation.ts";
import { isStarting } from "./pod-status.ts";
import { declaredPorts, isConfiguredWith, isNamed, portsCalled, portsInWords, showsPortNames } from "./ports.ts";

type Diagnosis = Facts & { id: string; behind: readonly ObjectState[] };

/** Among more than these, a likeness of names is chance. */
const MOST_STRAYS = 100;

export function services(cluster: Cluster, called: Called): Observation[] {
  const strays = straysOf(cluster);
  // Endpoints stand in for a service that the input does not show.
  const lone = cluster.all("Endpoints").filter((endpoints) => !cluster.find(asService(endpoints)));
  return flatMap(cluster.all("Service").concat(lone), (service) => {
    const hasNoSelector = service.selector !== undefined && Object.keys(service.selector.value).length === 0;
    if (hasNoSelector || service.serviceType === "ExternalName") return [];
    const found =
      wrongPort(service, cluster) ??
      wrongSelector(service, straysFor(service, strays), cluster) ??
      noEndpoints(service, called.has(service), cluster);
    if (found === undefined) return [];
    const facts = { ...found, values: { service: service.name, ...found.values } };
    return [observe(found.id, [asService(service), ...found.behind], facts, cluster)];
  });
}

function asService({ name, namespace }: ObjectState): Entity {
  return { kind: "Service", name, namespace };
}

/** One Ready pod of each workload that no service selects, by its namespace and each port that it declares. */
function straysOf(cluster: Cluster): Map<string, ObjectState[]> {
  const selected = new Set(flatMap(cluster.all("Service"), (service) => cluster.joins.podsSelectedBy(service)));
  const pods = cluster
    .all("Pod")
    .filter(
      (pod) => pod.labels !== undefined && !selected.has(pod) && isReady(pod) && pod.phase?.value !== "Succeeded",
    );
  const strays = new Map<string, ObjectState[]>();
  for (const { pod } of groupReplicas(pods, cluster))
    for (const port of new Set(flatMap(declaredPorts(pod), ({ port, name }) => [String(port), name ?? String(port)])))
      append(strays, `${pod.namespace} ${port}`, pod);
  return strays;
}

function straysFor({ namespace, ports = [] }: ObjectState, strays: Map<string, ObjectState[]>): ObjectState[] {
  return flatMap(ports, ({ target }) => strays.get(`${namespace} ${target?.value}`)?.slice(0, MOST_STRAYS) ?? []);
}

/** A leftover service also selects nothing, so there must be a workload that it was plainly meant for. */
function wrongSelector(service: ObjectState, strays: ObjectState[], cluster: Cluster): Diagnosis | undefined {
  const { joins } = cluster;
  const endpoints = joins.endpointsOf(service);
  if (
    endpoints?.value.length ||
    joins.podsSelectedBy(service).length > 0 ||
    joins.workloadsSelectedBy(service).length > 0
  )
    return undefined;
  const namesakes = joins.podsOf(service).filter((pod) => cluster.healthOf(pod) === "healthy");
  const meant = namesakes[0] ?? strays.find((pod) => isMeantFor(service, pod));
  if (meant === undefined) return undefined;
  const workload = cluster.find(cluster.workloadOf(meant) ?? meant);
  const labels = meant.labels ?? workload?.podLabels;
  const areBothShown =
    service.selector !== undefined && (meant.labels !== undefined || workload?.containers !== undefined);
  const isEveryPodShown = areBothShown && cluster.listOf("Pod", service.namespace) !== undefined;
  // An endpoint follows its pod's readiness within moments, but the two lists were not taken at once.
  if (!isEveryPodShown && (endpoints === undefined || (!areBothShown && isStarting(meant, cluster)))) return undefined;
  const selector = service.selector?.value ?? {};
  return {
    id: "network/service-selector-mismatch",
    behind: namesakes.length > 0 ? namesakes : [meant],
    values: { selector: labelsInWords(selector), labels: labels && labelsInWords(comparable(labels.value, selector)) },
    evidence: [service.selector?.at, labels?.at, endpoints?.at],
    confidence: areBothShown && namesakes.length > 0 ? "high" : "medium",
  };
}

/** It declares the service's target port, and its name or one of its labels is close to the service's. */
function isMeantFor(service: ObjectState, pod: ObjectState): boolean {
  const ports = declaredPorts(pod);
  if (
    !sameNamespace(service.namespace, pod.namespace) ||
    !service.ports?.some(({ target }) => portsCalled(target?.value, ports).length > 0)
  )
    return false;
  const words = [service.name, ...Object.values(service.selector?.value ?? {})].map((word) =>
    word.toLowerCase().replace(/-(svc|service)$/, ""),
  );
  const own = Object.values(pod.labels?.value ?? {}).filter((value) => value.length > 2);
  return words.some((word) => word.length > 2 && own.some((value) => value.includes(word) || word.includes(value)));
}

/** The pod's labels that the selector is about, or else those that its author chose. */
function comparable(labels: Labels, selector: Labels): Labels {
  const chosen = Object.entries(labels).filter(([key]) => !/-hash$|-generation$/.test(key));
  const shared = chosen.filter(([key]) => key in selector);
  return Object.fromEntries(
    shared.length === Object.keys(selector).length && shared.length > 0 ? shared : chosen.slice(0, 4),
  );
}

function wrongPort(service: ObjectState, cluster: Cluster): Diagnosis | undefined {
  const pods = cluster.podsBehind(service);
  const specs = [...pods, ...cluster.joins.workloadsSelectedBy(service)].filter(
    ({ containers }) => containers !== undefined,
  );
  const [spec] = specs;
  const ports = service.ports ?? [];
  const [port] = ports;
  // Clients of a headless service go straight to the pods' own ports.
  if (spec === undefined || port === undefined || service.ip === "None") return undefined;
  if (ports.some((each) => specs.some((other) => mayServe(other, each)))) return undefined;
  const declared = declaredPorts(spec);
  const target = port.target?.value ?? String(port.port);
  const [other] = portsCalled(target, declared);
  if (other !== undefined) {
    const values = { port: port.port, target, protocol: port.protocol, listens: other.protocol };
    return { id: "network/service-protocol-mismatch", behind: pods, values, evidence: [port.at, other.at] };
  }
  const isProbed = spec.containers?.some(({ probes }) =>
    probes?.some((probe) => portsCalled(probe.port, declared).length > 0),
  );
  return {
    id: "network/service-target-port-mismatch",
    behind: pods,
    values: { port: port.port, target, ports: portsInWords(declared) },
    evidence: [port.target?.at, declared[0]?.at],
    confidence: isProbed || isNamed(target) ? "high" : "medium",
  };
}

function mayServe(spec: ObjectState, { port, protocol, target }: ServicePort): boolean {
  const declared = declaredPorts(spec);
  // A table prints no target, but it is usually the service's own port.
  const called = portsCalled(target?.value ?? String(port), declared);
  if (called.length > 0)
    return called.some((each) => each.protocol === protocol) || (protocol === "UDP" && port === 53);
  if (target === undefined) return true;
  if (isNamed(target.value)) return !showsPortNames(declared);
  // A container that declares nothing may listen on anything.
  const mayListen = spec.containers?.some(
    (container) =>
      (!container.init || container.sidecar) &&
      (!container.ports?.length ||
        isConfiguredWith(container, target.value) ||
        container.probes?.some((probe) => probe.port === target.value)),
  );
  return mayListen === true;
}

function noEndpoints(service: ObjectState, isCalled: boolean, cluster: Cluster): Diagnosis | undefined {
  const endpoints = cluster.joins.endpointsOf(service);
  if (endpoints === undefined || endpoints.value.length > 0) return undefined;
  const pods = cluster.podsBehind(service);
  if (
    pods.some((pod) => cluster.healthOf(pod) === "healthy") ||
    (pods.length > 0 && pods.every((pod) => isStarting(pod, cluster)))
  )
    return undefined;
  // Many clusters have a service with nothing behind it that no one calls. One pasted alone is being asked about.
  const isAlone = cluster.count("Pod") === 0 && cluster.count(service.kind) <= 2 && service.namespace !== "kube-system";
  if (pods.length === 0 && !isCalled && !isAlone) return undefined;
  return {
    id: "network/service-no-endpoints",
    behind: pods,
    values: { selector: labelsInWords(service.selector?.value ?? {}) },
    evidence: [endpoints.at],
  };
}
