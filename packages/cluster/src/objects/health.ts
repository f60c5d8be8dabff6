/** Judges whether an object works now, which is what overrules its old events. */

import { isAnyResource } from "@k8slog/parse/kubectl/kinds";
import type { Container, ObjectState } from "@k8slog/parse/kubectl/object-state";
import { perPart } from "../prepared.ts";
import { relativeAge } from "./age.ts";
import { isNodeReady, isUnderPressure } from "./nodes.ts";
import { WORKLOAD_KINDS } from "./owners.ts";
import { hasFailed, isReady, lastRunOf, restartsOf, statusOf } from "./pods.ts";
import { resourceHealth } from "./resource-health.ts";
import type { Health, Surroundings } from "./surroundings.ts";

/** In seconds. A deletion is stuck this long after its deadline, and a replacement this young means a rollout. */
const STUCK_AFTER = 120;
/** The kubelet forgets a container's crashes after it has run this long. */
const BACK_OFF_RESET = 600;

/** When so many workloads on a node restart within so many milliseconds, it was the node that did. */
const NODE_RESTART = { workloads: 4, within: 90_000 };

export function healthOf(object: ObjectState, cluster: Surroundings): Health {
  if (object.kind === "Pod") return podHealth(object, cluster);
  if (object.kind === "Node") return isUnderPressure(object) ? "failing" : verdict(isNodeReady(object));
  if (object.kind === "PersistentVolumeClaim" && !object.deleting)
    return verdict(object.phase && object.phase.value === "Bound");
  if (isAnyResource(object.kind)) return resourceHealth(object, cluster);
  return WORKLOAD_KINDS.includes(object.kind) ? workloadHealth(object, cluster) : "unknown";
}

function verdict(works: boolean | undefined): Health {
  return works === undefined ? "unknown" : works ? "healthy" : "failing";
}

function podHealth(pod: ObjectState, cluster: Surroundings): Health {
  if (statusOf(pod)?.value === "Terminating") return isStuckTerminating(pod, cluster) ? "failing" : "gone";
  if (hasFailed(pod) && isReplaced(pod, cluster)) return "gone";
  const ready = isReady(pod);
  return verdict(ready && !isFlapping(pod, cluster));
}

function isStuckTerminating(pod: ObjectState, cluster: Surroundings): boolean {
  const overdue = pod.deleting?.overdue ?? cluster.clock.since(pod.deleting?.deadline);
  if (overdue !== undefined) return overdue > STUCK_AFTER;
  return !hasNewPod(cluster.joins.podsOf(cluster.workloadOf(pod) ?? pod));
}

const hasNewPod = perPart((pods: readonly ObjectState[]) =>
  pods.some(({ age }) => age !== undefined && age < STUCK_AFTER),
);

function isReplaced(pod: ObjectState, cluster: Surroundings): boolean {
  const workload = cluster.workloadOf(pod);
  if (workload === undefined) return false;
  const { ready, wanted = 0 } = cluster.find(workload)?.replicas ?? {};
  if (ready !== undefined) return ready >= wanted;
  return ageOfNewestReady(cluster.joins.podsOf(workload)) <= relativeAge(pod);
}

const ageOfNewestReady = perPart((pods: readonly ObjectState[]) =>
  pods
    .filter(isReady)
    .map(relativeAge)
    .filter((age) => !Number.isNaN(age))
    .reduce((least, age) => Math.min(least, age), Number.POSITIVE_INFINITY),
);

/** A container that is killed again and again is Ready in between, until it has outlived its last run. */
export function isFlapping(pod: ObjectState, cluster: Surroundings): boolean {
  if (statusOf(pod)?.value !== "Running") return false;
  const restarted = pod.containers?.filter(({ lastState }) => lastState !== undefined) ?? [];
  if (restarted.length > 0) return restarted.some((container) => isContainerFlapping(pod, container, cluster));
  // A table does not say how long the last run was, so the restarts must be many for the pod's age.
  const restarts = restartsOf(pod);
  return restarts >= 3 && (pod.restarts?.age ?? BACK_OFF_RESET) < 60 && (pod.age ?? 0) / restarts < BACK_OFF_RESET;
}

function isContainerFlapping(pod: ObjectState, container: Container, cluster: Surroundings): boolean {
  const lastRun = lastRunOf(container) ?? BACK_OFF_RESET;
  const uptime = cluster.clock.uptimeOf(pod, container) ?? uptimeByEvents(pod, container, cluster);
  // `Unknown` is how a run ends when the node restarts.
  if (container.init || container.lastState?.reason === "Unknown" || lastRun >= BACK_OFF_RESET) return false;
  const isYoung = (container.restarts?.value ?? 0) >= 1 && uptime !== undefined && uptime <= lastRun + 5;
  return isYoung && !restartedWithNode(pod, container, cluster);
}

function restartedWithNode(pod: ObjectState, { state }: Container, { joins }: Surroundings): boolean {
  const isAlongside = ({ state: other, lastState }: Container): boolean =>
    lastState !== undefined &&
    Math.abs(Date.parse(other?.startedAt ?? "") - Date.parse(state?.startedAt ?? "")) < NODE_RESTART.within;
  const neighbours = joins.podsOn(pod.node?.value ?? "").filter(({ containers }) => containers?.some(isAlongside));
  return (
    new Set(neighbours.map(({ owner, name }) => (owner?.kind === "Node" ? name : (owner?.name ?? name)))).size >=
    NODE_RESTART.workloads
  );
}

/** A table gives the age of the last start. In a dump, a liveness probe that is failing again shows how late it is. */
function uptimeByEvents(pod: ObjectState, { state }: Container, { events }: Surroundings): number | undefined {
  const failure = events.of(pod, "Unhealthy").findLast(({ message }) => message.startsWith("Liveness"));
  const seconds = (Date.parse(failure?.time ?? "") - Date.parse(state?.startedAt ?? "")) / 1000;
  return seconds > 0 ? seconds : events.latest(pod, "Started")?.age;
}

function workloadHealth(workload: ObjectState, cluster: Surroundings): Health {
  const { wanted, ready, existing, updated } = workload.replicas ?? {};
  if (workload.kind === "Job") return jobHealth(workload);
  if (wanted === undefined) return "unknown";
  // A ReplicaSet's only work is to create the pods.
  if (workload.kind === "ReplicaSet") return verdict(existing === undefined ? undefined : existing >= wanted);
  if ((ready ?? existing ?? wanted) < wanted) return "failing";
  if (workload.kind === "Deployment" && (updated ?? wanted) < wanted) return "failing";
  // The old ReplicaSet's pods keep the count up while the new one's fail.
  if (cluster.joins.podsOf(workload).some((pod) => cluster.healthOf(pod) === "failing")) return "failing";
  if (cluster.joins.versionsOf(workload).some((version) => cluster.healthOf(version) === "failing")) return "failing";
  return verdict((ready ?? existing) === undefined ? undefined : true);
}

function jobHealth({ replicas, conditions, summary }: ObjectState): Health {
  if (summary?.value === "Failed" || conditions?.some(({ type, status }) => type === "Failed" && status === "True"))
    return "failing";
  return replicas && (replicas.ready ?? 0) >= replicas.wanted ? "healthy" : "unknown";
}
