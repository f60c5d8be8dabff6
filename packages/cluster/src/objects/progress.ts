/** How far an object that is not well has come, and whether it is merely on its way. */
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import type { Entity } from "../entity.ts";
import { perPart } from "../prepared.ts";
import type { Containers } from "../runs/containers.ts";
import { exactly, NO_TIME, type Time } from "../time/time.ts";
import { hasFailed, isUnscheduled, lastExitOf, restartsOf, statusOf } from "./pods.ts";
import type { Surroundings } from "./surroundings.ts";

/** The steps of a pod's start, which the model names as proof that a capability has worked for it. */
export type Stage = "scheduled" | "started";

/** In seconds. */
const ROLLOUT = 120;
const LONGEST_HANDOVER = 600;

/** Where the input lacks the pod, its runtime's list may show that container running. */
export function stagesOf(
  ref: Entity,
  container: string | undefined,
  cluster: Surroundings & { containers: Containers },
): Stage[] {
  if (ref.kind !== "Pod") return [];
  const pod = cluster.find(ref);
  const row =
    pod || container === undefined ? undefined : cluster.containers.latest({ name: container, pod: ref.name });
  if (row?.isRunning && row.pod === ref.name) return ["scheduled", "started"];
  if (!pod || isUnscheduled(pod)) return [];
  const status = statusOf(pod)?.value ?? "";
  if (/^(Running|CrashLoopBackOff|Completed|OOMKilled)$/.test(status)) return ["scheduled", "started"];
  return pod.node?.value || /^(ContainerCreating|ImagePullBackOff|ErrImagePull)$/.test(status) ? ["scheduled"] : [];
}

/** Seconds since a pod or a node came into being, if that is recent and nothing in it has had to restart. */
export function ageIfNew(object: ObjectState, { clock }: Surroundings): number | undefined {
  const age = clock.ageOf(object) ?? Number.NaN;
  return age < ROLLOUT && restartsOf(object) === 0 && !hasFailed(object) ? age : undefined;
}

/** A new pod that has no node yet, while the one that it replaces is still shutting down. */
export function awaitsPredecessor(pod: ObjectState, cluster: Surroundings): boolean {
  const workload = cluster.workloadOf(pod);
  const age = cluster.clock.ageOf(pod) ?? Number.NaN;
  if (workload === undefined || !isUnscheduled(pod) || !(age < LONGEST_HANDOVER)) return false;
  return beingDeleted(cluster.joins.podsOf(workload)).some((other) => cluster.healthOf(other) === "gone");
}

const beingDeleted = perPart((pods: readonly ObjectState[]) => pods.filter(({ deleting }) => deleting));

/** Seconds since the newest of its pods was made. */
export function secondsSinceRollout(workload: Entity, { joins, clock }: Surroundings): number {
  return joins
    .podsOf(workload)
    .reduce((least, pod) => Math.min(least, clock.ageOf(pod) ?? least), Number.POSITIVE_INFINITY);
}

/** Whether the pod, or each of the workload's, is healthy and has run for longer than so many seconds. */
export function hasOutlived(owner: Entity, seconds: number, cluster: Surroundings): boolean {
  const pods = owner.kind === "Pod" ? [cluster.find(owner) ?? []].flat() : cluster.joins.podsOf(owner);
  const hasRun = (pod: ObjectState): boolean =>
    restartsOf(pod) === 0 ||
    (pod.containers ?? [undefined]).every((container) => (cluster.clock.uptimeOf(pod, container) ?? 0) > seconds);
  return (
    pods.length > 0 &&
    pods.every((pod) => cluster.healthOf(pod) === "healthy" && statusOf(pod)?.value === "Running" && hasRun(pod))
  );
}

/** When a Ready pod became so: none of its conditions has changed since. */
export function readySince(pod: ObjectState): Time {
  const isDated = pod.updatedAt !== undefined && pod.updatedAt !== pod.createdAt && statusOf(pod)?.value === "Running";
  return isDated ? exactly(Date.parse(pod.updatedAt ?? "")) : NO_TIME;
}

/** Seconds since a pod that will never run again came to its end. */
export function secondsSinceEnd(pod: ObjectState, { clock }: Surroundings): number | undefined {
  if (pod.kind !== "Pod" || !hasFailed(pod)) return undefined;
  const ends = pod.containers?.flatMap((container) => lastExitOf(container)?.finishedAt ?? []) ?? [];
  return clock.since(ends.toSorted((a, b) => Date.parse(a) - Date.parse(b)).at(-1));
}
