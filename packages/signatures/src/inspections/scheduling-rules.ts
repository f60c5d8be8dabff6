/** The scheduler's filters, as far as the input shows enough to apply them, each with the words for its refusal. */

import type { Cluster } from "@k8slog/cluster";
import { isNodeReady, meets, requirementsInWords, requirementsOf } from "@k8slog/cluster";
import type { Citation, ObjectState, Requirement, Taint } from "@k8slog/parse/kubectl/object-state";
import { type Facts, someOf } from "./observation.ts";
import { amountInWords, demandOf } from "./quantity.ts";
import { type Amounts, isSelected, type Room } from "./room.ts";

export type Refusal = Facts & { id: string; faulty?: ObjectState[] };

interface Rule {
  /** True too when the input does not show enough to say no. */
  admits(node: ObjectState): boolean;
  /** Words it, given the nodes that were left when it excluded the last of them. */
  explain?(nodes: ObjectState[]): Refusal | undefined;
  /** The scheduler's own words for it. */
  wording?: RegExp;
}

const CONTROL_PLANE = /^node-role\.kubernetes\.io\/(master|control-plane)$|^CriticalAddonsOnly$/;
/** Kubernetes sets these itself, for conditions that the node's own findings explain. */
const AUTOMATIC = /^node\.(cloudprovider\.)?kubernetes\.io\//;

export function rulesFor(pod: ObjectState, cluster: Cluster, room: Room): Rule[] {
  const { nodeSelector, nodeAffinity } = pod;
  const resources = new Set(
    [pod, ...(pod.containers ?? [])].flatMap(({ requests, limits }) => Object.keys({ ...requests, ...limits })),
  );
  return [
    ...(nodeSelector ? [labelRule("nodeSelector", [requirementsOf(nodeSelector.value)], nodeSelector.at)] : []),
    ...(nodeAffinity ? [labelRule("node affinity", nodeAffinity.value, nodeAffinity.at)] : []),
    controlPlaneRule(pod, cluster),
    { admits: (node) => isNodeReady(node) !== false },
    { admits: (node) => !isCordonedTo(pod, node), explain: cordon, wording: /unschedulable/ },
    taintRule(pod),
    ...[...resources].map((resource) => resourceRule(pod, resource, room)),
    ...(pod.podAffinity ?? []).map((_, index) => neighbourRule(pod, index, cluster, room)),
  ];
}

function labelsOf(node: ObjectState): Record<string, string> {
  return { ...node.labels?.value, "metadata.name": node.name };
}

function labelRule(field: string, terms: Requirement[][], at: Citation): Rule {
  return {
    wording: /selector|affinity/,
    admits: (node) =>
      terms.length === 0 ||
      node.labels === undefined ||
      terms.some((term) => term.every((each) => meets(labelsOf(node), each))),
    explain(nodes) {
      const term = terms[0] ?? [];
      const unmet = term.filter((each) => !nodes.some((node) => meets(labelsOf(node), each)));
      const { key = "" } = unmet[0] ?? {};
      const found = nodes.flatMap((node) => (labelsOf(node)[key] === undefined ? [] : `${key}=${labelsOf(node)[key]}`));
      const values = { field, selector: requirementsInWords(unmet.length > 0 ? unmet : term), found: someOf(found) };
      return { id: "scheduling/no-node-has-label", values, evidence: [at] };
    },
  };
}

function tolerates(pod: ObjectState, taint: Pick<Taint, "key" | "value" | "effect">): boolean {
  const fitsValue = ({ operator, value = taint.value }: Taint): boolean =>
    operator
      ? meets({ key: taint.value ?? "" }, { key: "key", operator, values: [value ?? ""] })
      : value === taint.value;
  const fits = (toleration: Taint): boolean =>
    (["key", "effect"] as const).every((part) => (toleration[part] ?? taint[part]) === taint[part]);
  return pod.tolerations?.some((toleration) => fits(toleration) && fitsValue(toleration)) === true;
}

function barringTaints(pod: ObjectState, node: ObjectState): Taint[] {
  return node.taints?.filter((taint) => taint.effect !== "PreferNoSchedule" && !tolerates(pod, taint)) ?? [];
}

export function isCordonedTo(pod: ObjectState, node: ObjectState): boolean {
  return (
    node.unschedulable?.value === true &&
    !tolerates(pod, { key: "node.kubernetes.io/unschedulable", value: "", effect: "NoSchedule" })
  );
}

export function cordon(nodes: ObjectState[]): Refusal {
  const values = { nodes: someOf(nodes.map(({ name }) => name)) };
  return {
    id: "scheduling/fitting-node-cordoned",
    faulty: nodes.slice(0, 5),
    values,
    evidence: nodes.slice(0, 3).map(({ unschedulable }) => unschedulable?.at),
  };
}

/** The scheduler's message no longer names the taint, so only the nodes show which it is. */
function controlPlaneRule(pod: ObjectState, cluster: Cluster): Rule {
  const taintOn = (node: ObjectState): Taint | undefined =>
    node.taints?.length ? barringTaints(pod, node).find(({ key = "" }) => CONTROL_PLANE.test(key)) : undefined;
  return {
    wording: /taint/,
    admits: (node) => taintOn(node) === undefined,
    explain(nodes) {
      const [taint] = nodes.map(taintOn);
      if (pod.tolerations === undefined || nodes.length < cluster.count("Node")) return undefined;
      return { id: "scheduling/control-plane-only", values: { taint: taint?.key }, evidence: [taint?.at] };
    },
  };
}

function taintRule(pod: ObjectState): Rule {
  return {
    wording: /taint/,
    admits: (node) => !node.taints?.length || barringTaints(pod, node).length === 0,
    explain(nodes) {
      const taints = nodes.flatMap((node) => barringTaints(pod, node));
      if (pod.tolerations === undefined || taints.some(({ key = "" }) => AUTOMATIC.test(key))) return undefined;
      const inWords = ({ key, value, effect }: Taint): string =>
        `${key ?? ""}${value ? `=${value}` : ""}${effect ? `:${effect}` : ""}`;
      const near = pod.tolerations.find(({ key }) => taints.some((taint) => taint.key === key));
      const values = { taint: someOf(taints.map(inWords)), toleration: near && inWords(near) };
      return { id: "scheduling/fitting-node-tainted", values, evidence: [taints[0]?.at, near?.at] };
    },
  };
}

function resourceRule(pod: ObjectState, resource: string, room: Room): Rule {
  const { amount, at } = demandOf(pod, resource);
  const amounts = room.of(resource);
  const on = (node: ObjectState): Amounts => amounts.get(node) as Amounts;
  return {
    wording: /Insufficient/,
    admits: (node) => !(on(node).free < amount),
    explain(nodes) {
      const roomiest = nodes.reduce((best, node) => (on(node).free > on(best).free ? node : best));
      const largest = nodes.reduce((most, node) => Math.max(most, on(node).allocatable), 0);
      const inWords = (each: number): string => amountInWords(Math.max(0, each), resource);
      const space =
        largest < amount
          ? { largest: inWords(largest) }
          : { free: inWords(on(roomiest).free), allocatable: inWords(on(roomiest).allocatable) };
      const evidence = [
        at,
        roomiest.capacity?.[resource]?.at,
        largest < amount ? undefined : roomiest.used?.[resource]?.at,
      ];
      return {
        id: "scheduling/request-does-not-fit",
        values: { resource, request: inWords(amount), ...space },
        evidence,
      };
    },
  };
}

function neighbourRule(pod: ObjectState, index: number, cluster: Cluster, room: Room): Rule {
  const { anti, selector = [], topologyKey = "", at } = pod.podAffinity?.[index] ?? {};
  const { names, domains } = room.neighbours(selector, pod.namespace, topologyKey);
  const domainOf = ({ labels }: ObjectState): string | undefined => labels?.value[topologyKey];
  // The first pod of a group that wants its own company may go anywhere.
  const isUnknown =
    !anti && (cluster.listOf("Pod", pod.namespace) === undefined || (domains.size === 0 && isSelected(pod, selector)));
  return {
    wording: /affinity/,
    admits: (node) => isUnknown || domainOf(node) === undefined || domains.has(domainOf(node)) !== anti,
    explain: () => ({
      id: anti ? "scheduling/anti-affinity-leaves-no-node" : "scheduling/pod-affinity",
      values: {
        selector: requirementsInWords(selector),
        topologyKey,
        neighbours: names,
      },
      evidence: [at],
    }),
  };
}
