/** Reads a pod's spec, or a workload's template, and its containers' statuses from JSON or YAML. */
import type {
  Container,
  ContainerState,
  Fact,
  PodAffinityTerm,
  PodSpec,
  Probe,
  Reference,
  Requirement,
  Taint,
  Volume,
} from "../object-state.ts";
import { isoOf, unlessEmpty } from "../values.ts";
import type { Citer, Tree } from "./tree.ts";

const PROBE_KEYS = { liveness: "livenessProbe", readiness: "readinessProbe", startup: "startupProbe" };
const PROBES = Object.keys(PROBE_KEYS) as Probe["kind"][];
const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";

export function podSpecOf(spec: Tree, status: Tree, cite: Citer): PodSpec {
  const initContainers = containersOf("initContainers", spec, status, cite).map((each) =>
    Object.assign(each, { init: true }),
  );
  const affinity = spec.get("affinity");
  return {
    node: cite.text(spec.get("nodeName")),
    containers: [...initContainers, ...containersOf("containers", spec, status, cite)],
    volumes: spec.children("volumes").map((volume) => volumeOf(volume, cite)),
    serviceAccount: cite.text(spec.get("serviceAccountName")),
    scheduler: cite.text(spec.get("schedulerName")),
    nodeSelector: cite.fact(spec.get("nodeSelector"), spec.labels("nodeSelector")),
    nodeAffinity: nodeAffinityOf(affinity.get("nodeAffinity", REQUIRED), cite),
    podAffinity: unlessEmpty([
      ...termsOf(affinity, "podAffinity", cite),
      ...termsOf(affinity, "podAntiAffinity", cite),
    ]),
    tolerations: spec.children("tolerations").map((toleration) => taintOf(toleration, cite)),
    priorityClass: spec.text("priorityClassName"),
    requests: cite.each(spec.get("resources", "requests")),
    limits: cite.each(spec.get("resources", "limits")),
    overhead: cite.each(spec.get("overhead")),
  };
}

export function taintOf(taint: Tree, cite: Citer): Taint {
  const operator = taint.text("operator");
  return {
    key: taint.text("key") || undefined,
    value: operator === "Exists" ? undefined : (taint.text("value") ?? ""),
    operator: operator === "Gt" || operator === "Lt" ? operator : undefined,
    effect: taint.text("effect") || undefined,
    at: cite.at(taint),
  };
}

export function nodeAffinityOf(required: Tree, cite: Citer): Fact<Requirement[][]> | undefined {
  return cite.fact(required, required.children("nodeSelectorTerms").map(requirementsOf));
}

/** Of a label selector or a node selector term. A term's fields keep their path, `metadata.name`, as the key. */
export function requirementsOf(selector: Tree): Requirement[] {
  const labels = Object.entries(selector.labels("matchLabels"));
  const expressions = [...selector.children("matchExpressions"), ...selector.children("matchFields")];
  return [
    ...labels.map(([key, value]) => ({ key, operator: "In", values: [value] })),
    ...expressions.map((each) => ({
      key: each.text("key") ?? "",
      operator: each.text("operator") ?? "",
      values: each.texts("values"),
    })),
  ];
}

function termsOf(affinity: Tree, key: string, cite: Citer): PodAffinityTerm[] {
  // A term about other namespaces cannot be checked against this one's pods.
  const terms = affinity
    .children(key, REQUIRED)
    .filter((term) => !term.either("namespaces", "namespaceSelector").exists);
  return terms.map((term) => ({
    anti: key === "podAntiAffinity",
    selector: requirementsOf(term.get("labelSelector")),
    topologyKey: term.text("topologyKey") ?? "",
    at: cite.at(term),
  }));
}

function containersOf(kind: "containers" | "initContainers", spec: Tree, status: Tree, cite: Citer): Container[] {
  const statuses = status.children(kind === "containers" ? "containerStatuses" : "initContainerStatuses");
  const specified = spec.children(kind).map((container): Container => {
    const own = statuses.find((candidate) => candidate.text("name") === container.text("name"));
    // V8 gives a literal that opens with a spread a shape of its own each time, which slows every later look at it.
    return Object.assign(containerOf(container, spec, cite), own && statusOf(own, cite));
  });
  // People leave out the spec.
  const others = statuses.filter((own) => !specified.some(({ name }) => name === own.text("name")));
  return specified.concat(
    others.map((own) => ({
      name: own.text("name") ?? "",
      at: cite.at(own.get("name").exists ? own.get("name") : own),
      image: cite.text(own.get("image")),
      ...statusOf(own, cite),
    })),
  );
}

function containerOf(container: Tree, pod: Tree, cite: Citer): Container {
  const command = [...container.texts("command"), ...container.texts("args")];
  const user = [container, pod].map((each) => each.get("securityContext", "runAsUser")).find(({ exists }) => exists);
  const { env, envSources } = environmentOf(container, cite);
  return {
    name: container.text("name") ?? "",
    at: cite.at(container.get("name")),
    sidecar: container.text("restartPolicy") === "Always" || undefined,
    image: cite.text(container.get("image")),
    command: cite.fact(container.either("command", "args"), unlessEmpty(command)),
    ports: container.children("ports").map((port) => ({
      port: port.number("containerPort") ?? 0,
      protocol: port.text("protocol") ?? "TCP",
      name: port.text("name"),
      at: cite.at(port.get("containerPort")),
    })),
    requests: cite.each(container.get("resources", "requests")),
    limits: cite.each(container.get("resources", "limits")),
    probes: PROBES.map((kind) => probeOf(kind, container, cite)).filter((probe) => probe !== undefined),
    env,
    envSources,
    mounts: container.children("volumeMounts").map((mount) => ({
      path: mount.text("mountPath") ?? "",
      volume: mount.text("name") ?? "",
      readOnly: mount.text("readOnly") === "true",
      at: cite.at(mount),
    })),
    runAsUser: user && !pod.get("securityContext", "fsGroup").exists ? cite.fact(user, user.number()) : undefined,
  };
}

function environmentOf(container: Tree, cite: Citer): Pick<Container, "env" | "envSources"> {
  const variables = container.children("env");
  const literal = variables.filter((variable) => variable.text("value"));
  const sources = [...container.children("envFrom"), ...variables.map((variable) => variable.get("valueFrom"))];
  return {
    env: Object.fromEntries(literal.map((each) => [each.text("name"), cite.fact(each, each.text("value"))])),
    envSources: sources.flatMap(
      (source) =>
        referenceOf("Secret", source.either("secretRef", "secretKeyRef"), "name", cite) ??
        referenceOf("ConfigMap", source.either("configMapRef", "configMapKeyRef"), "name", cite) ??
        [],
    ),
  };
}

function probeOf(kind: Probe["kind"], container: Tree, cite: Citer): Probe | undefined {
  const probe = container.get(PROBE_KEYS[kind]);
  const handler = probe.either("httpGet", "tcpSocket", "grpc", "exec");
  if (!handler.exists) return undefined;
  const http = handler.text("scheme") === "HTTPS" ? "https" : "http";
  const actions: Record<string, Probe["action"]> = { httpGet: http, tcpSocket: "tcp", grpc: "grpc" };
  return {
    kind,
    action: actions[handler.key] ?? "exec",
    port: handler.text("port"),
    path: handler.text("path"),
    delay: probe.number("initialDelaySeconds") ?? 0,
    timeout: probe.number("timeoutSeconds") ?? 1,
    period: probe.number("periodSeconds") ?? 10,
    failures: probe.number("failureThreshold") ?? 3,
    at: cite.at(probe),
  };
}

function volumeOf(volume: Tree, cite: Citer): Volume {
  const from =
    referenceOf("PersistentVolumeClaim", volume.get("persistentVolumeClaim"), "claimName", cite) ??
    referenceOf("Secret", volume.get("secret"), "secretName", cite) ??
    referenceOf("ConfigMap", volume.get("configMap"), "name", cite);
  return { name: volume.text("name") ?? "", from };
}

function referenceOf(kind: string, source: Tree, key: string, cite: Citer): Reference | undefined {
  const name = source.text(key);
  return name ? { kind, name, optional: source.text("optional") === "true", at: cite.at(source.get(key)) } : undefined;
}

function statusOf(status: Tree, cite: Citer): Partial<Container> {
  return {
    state: containerStateOf(status.get("state"), cite),
    lastState: containerStateOf(status.get("lastState"), cite),
    ready: cite.fact(status.get("ready"), status.text("ready") === "true"),
    restarts: cite.fact(status.get("restartCount"), status.number("restartCount")),
  };
}

function containerStateOf(states: Tree, cite: Citer): ContainerState | undefined {
  const state = states.either("running", "waiting", "terminated");
  if (!state.exists) return undefined;
  return {
    is: state.key as ContainerState["is"],
    at: cite.at(state.get("reason").exists ? state.get("reason") : state),
    reason: state.text("reason"),
    message: cite.fact(state.get("message"), state.text("message")?.trim()),
    exitCode: cite.fact(state.get("exitCode"), state.number("exitCode")),
    startedAt: isoOf(state.text("startedAt")),
    finishedAt: isoOf(state.text("finishedAt")),
  };
}
