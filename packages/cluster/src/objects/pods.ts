/** What a pod's own state says, whichever view printed it. */
import type { Container, Fact, ObjectState } from "@k8slog/parse/kubectl/object-state";

/** The word that `kubectl get pods` would show, less any `Init:` before a reason, and the container that it is about. */
export interface PodStatus extends Fact<string> {
  container?: Container;
}

export function statusOf(pod: ObjectState): PodStatus | undefined {
  if (pod.deleting) return { value: "Terminating", at: pod.deleting.at };
  if (pod.phase?.value === "Succeeded") return { value: "Completed", at: pod.phase.at };
  if (pod.reason) return pod.reason;
  const container = pod.containers?.find(isStoppedForItself) ?? pod.containers?.find(isStopped);
  if (container?.state) return { value: container.state.reason ?? "Waiting", at: container.state.at, container };
  if (pod.summary) return { value: pod.summary.value.replace(/^Init:(?!\d)/, ""), at: pod.summary.at };
  const running = pod.containers?.find(({ state }) => state?.is === "running")?.state;
  return pod.phase ?? (running && { value: "Running", at: running.at });
}

function isStoppedForItself(container: Container): boolean {
  return isStopped(container) && container.state?.reason !== "PodInitializing";
}

/** An init container that has done its work is not. */
function isStopped({ state, init }: Container): boolean {
  if (state === undefined || state.is === "running") return false;
  return !(init && state.is === "terminated" && state.exitCode?.value === 0);
}

/** Whether the pod is Ready or has completed. Undefined for a manifest, or a fragment that does not say. */
export function isReady(pod: ObjectState): boolean | undefined {
  const status = statusOf(pod)?.value;
  if (status === "Terminating") return false;
  if (status === "Completed" && hasFinished(pod)) return true;
  const condition = pod.conditions?.find(({ type }) => type === "Ready");
  if (condition) return condition.status === "True";
  if (status !== undefined && status !== "Running") return false;
  if (pod.replicas) return pod.replicas.ready === pod.replicas.wanted;
  const known = pod.containers?.filter(({ init, ready }) => !init && ready !== undefined) ?? [];
  if (known.length > 0) return known.every(({ ready }) => ready?.value);
  return pod.conditions?.some(({ status }) => status === "False") ? false : undefined;
}

/** A Job gives up after this many tries, and a pod that loops restarts at least every so many seconds. */
const JOB_RETRIES = 6;
const LONGEST_LOOP = 600;

/** A container that exits with 0 and is restarted also shows `Completed`, for a moment. */
function hasFinished(pod: ObjectState): boolean {
  if (pod.phase) return pod.phase.value === "Succeeded";
  const restarts = restartsOf(pod);
  if (restarts < 2) return true;
  const { age = 0 } = pod;
  return (pod.restarts?.age ?? (restarts <= JOB_RETRIES ? age / restarts : 0)) > LONGEST_LOOP;
}

/** Its containers have stopped for good, and it stays only as a record. */
export function hasFailed(pod: ObjectState): boolean {
  if (pod.phase) return pod.phase.value === "Failed";
  const status = statusOf(pod)?.value ?? "";
  if (/^(Evicted|OutOf|ContainerStatusUnknown|Shutdown|NodeShutdown|Terminated|NodeAffinity|Unexpected)/.test(status))
    return true;
  return /^(Error|OOMKilled)$/.test(status) && restartsOf(pod) === 0;
}

export function isUnscheduled(pod: ObjectState): boolean {
  if (pod.deleting || pod.node?.value) return false;
  const refused = pod.conditions?.some(({ type, status }) => type === "PodScheduled" && status === "False");
  return refused === true || statusOf(pod)?.value === "Pending";
}

export function restartsOf(pod: ObjectState): number {
  return (pod.containers ?? []).reduce(
    (most, { restarts }) => Math.max(most, restarts?.value ?? 0),
    pod.restarts?.count ?? 0,
  );
}

/** The end of the container's latest run that has ended. */
export function lastExitOf({ state, lastState }: Container): Container["state"] {
  return [state, lastState].find((each) => each?.is === "terminated");
}

/** How many seconds that run lasted. */
export function lastRunOf(container: Container): number | undefined {
  const { startedAt, finishedAt } = lastExitOf(container) ?? {};
  return startedAt && finishedAt ? (Date.parse(finishedAt) - Date.parse(startedAt)) / 1000 : undefined;
}
