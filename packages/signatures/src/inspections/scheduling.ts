/** Which rule keeps a pod off the nodes that could have run it. */

import type { Cluster } from "@k8slog/cluster";
import { flatMap, isNodeReady, isUnscheduled, labelsInWords, perPart } from "@k8slog/cluster";
import type { Citation, ObjectState } from "@k8slog/parse/kubectl/object-state";
import { schedulingValues } from "../model/scheduler.ts";
import { type Observation, observe, type Replicas, someOf } from "./observation.ts";
import { amountInWords, demandOf } from "./quantity.ts";
import { Room } from "./room.ts";
import { cordon, isCordonedTo, type Refusal, rulesFor } from "./scheduling-rules.ts";

/** The scheduler's own message about a pod. */
interface Verdict {
  reasons: string[];
  deciding: string;
  /** How many nodes the cluster has. */
  total: number;
  at: Citation;
}

/** How many pairs of a pod and a node are tried. Further pods are explained by the scheduler's message alone. */
const MOST_PAIRS = 100_000;

export function scheduling(failing: readonly Replicas[], cluster: Cluster): Observation[] {
  const pending = failing.filter(({ pod }) => isUnscheduled(pod));
  const room = new Room(cluster);
  const tried = new Set(pending.slice(0, Math.ceil(MOST_PAIRS / Math.max(1, cluster.count("Node")))));
  return flatMap(pending, (replicas) => refusalOf(replicas, tried.has(replicas) ? room : undefined, cluster));
}

/** Without `room` the nodes are not tried. */
function refusalOf({ pod, pods }: Replicas, room: Room | undefined, cluster: Cluster): Observation[] {
  const verdict = verdictOn(pod, cluster);
  const refusal = (room && byNodes(pod, verdict, room, cluster)) ?? (verdict && byVerdict(pod, verdict, cluster));
  if (refusal === undefined) return [];
  const { id, faulty = [], values, confidence, evidence } = refusal;
  const facts = { values, confidence, evidence: [verdict?.at, ...evidence] };
  return [observe(id, [...faulty, ...pods], facts, cluster)];
}

function verdictOn(pod: ObjectState, cluster: Cluster): Verdict | undefined {
  const condition = pod.conditions?.find(({ type, message }) => type === "PodScheduled" && message !== undefined);
  const said = condition ?? cluster.events.latest(pod, "FailedScheduling");
  if (said === undefined) return undefined;
  const { reasons = "", reason = "", total } = schedulingValues(said.message ?? "") ?? {};
  return { reasons: reasons.split(/, (?=\d+ )/), deciding: reason, total: Number(total), at: said.at };
}

/** Tries the rules in turn on the nodes still left. What it finds must be among the scheduler's own reasons. */
function byNodes(pod: ObjectState, verdict: Verdict | undefined, room: Room, cluster: Cluster): Refusal | undefined {
  let nodes = cluster.all("Node");
  if (nodes.length === 0 || (cluster.listOf("Node") === undefined && verdict?.total !== nodes.length)) return undefined;
  for (const rule of rulesFor(pod, cluster, room)) {
    const left = nodes.every(rule.admits) ? nodes : nodes.filter(rule.admits);
    if (left.length === 0) {
      const refusal =
        verdict?.reasons.some((reason) => rule.wording?.test(reason)) === false ? undefined : rule.explain?.(nodes);
      return refusal && { ...refusal, values: { nodes: someOf(nodes.map(({ name }) => name)), ...refusal.values } };
    }
    nodes = left;
  }
  return undefined;
}

/** Without the nodes' details, the pod's spec still gives the value that the scheduler's message leaves out. */
function byVerdict(pod: ObjectState, { reasons, deciding }: Verdict, cluster: Cluster): Refusal | undefined {
  const short = flatMap(reasons, (reason) => /Insufficient (\S+)/.exec(reason)?.slice(1) ?? []);
  const [resource = ""] = short;
  const { amount, at } = demandOf(pod, resource);
  if (short.length === 1 && deciding.includes(resource) && amount > 0) {
    return {
      id: "scheduling/request-does-not-fit",
      values: { resource, request: amountInWords(amount, resource) },
      evidence: [at],
    };
  }
  if (!reasons.every((reason) => /unschedulable|taint|node affinity|node selector/.test(reason))) return undefined;
  // `describe` prints no affinity. When one excludes every open node, the node that it names is likely the cordoned one.
  const { closed, areLabelsShown } = surveyOf(cluster.all("Node"));
  const cordoned = closed.filter((node) => isCordonedTo(pod, node));
  if (reasons.some((reason) => reason.includes("unschedulable")))
    return cordoned.length > 0 ? { ...cordon(cordoned), confidence: "medium" } : undefined;
  const chosen = Object.entries(pod.nodeSelector?.value ?? {}).filter(([key]) => !key.endsWith("kubernetes.io/os"));
  if (chosen.length === 0 || areLabelsShown || pod.nodeAffinity || !/selector/.test(deciding)) return undefined;
  const values = { field: "nodeSelector", selector: labelsInWords(Object.fromEntries(chosen)) };
  return { id: "scheduling/no-node-has-label", values, evidence: [pod.nodeSelector?.at] };
}

const surveyOf = perPart((nodes: ObjectState[]) => ({
  closed: nodes.filter((node) => node.unschedulable?.value === true && isNodeReady(node) !== false),
  areLabelsShown: nodes.some(({ labels }) => labels !== undefined),
}));
