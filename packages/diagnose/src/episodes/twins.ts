/** Programs log one failure several times, in several wordings, and name its pod only once. */
import { elapsed, nodesDiffer, SECOND, type Time } from "@k8slog/cluster";
import { scopeOf } from "@k8slog/signatures";
import { groupBy } from "../collections.ts";
import type { Episode } from "./episode.ts";

const TOGETHER = 2 * SECOND;
/** Only the latest can still be taken to go on. */
const MOST_TWINS = 200;

/** Whether an episode that names no workload lies within the time of one that does, and breaks the same. */
export function isTwinOf(unnamed: Episode, named: Episode): boolean {
  if (
    unnamed.workloads.length > 0 ||
    named.workloads.length === 0 ||
    unnamed.logs.length === 0 ||
    named.logs.length === 0
  )
    return false;
  const isAlike =
    unnamed.signature === named.signature ||
    unnamed.breaks.some((name) => scopeOf(name) === "workload" && named.breaks.includes(name));
  if (!isAlike) return false;
  const end = endOf(unnamed);
  return (
    !nodesDiffer(unnamed.node, named.node) &&
    elapsed(named.since, end) > -TOGETHER &&
    elapsed(end, endOf(named)) > -TOGETHER
  );
}

/** What is over for its pod is over in the lines that do not name the pod. */
export function endTwins(episodes: readonly Episode[]): void {
  for (const group of groupBy(
    episodes.filter(({ calls }) => calls.length === 0),
    ({ signature }) => signature.id,
  )) {
    const named = group.filter(({ workloads }) => workloads.length > 0).slice(-MOST_TWINS);
    for (const episode of group.filter(
      ({ isOver, workloads, logs }) => !isOver && workloads.length === 0 && logs.length > 0,
    )) {
      const twins = named.filter((other) => isTwinOf(episode, other));
      if (twins[0] && twins.every(({ isOver }) => isOver))
        Object.assign(episode, { isOver: true, facts: twins[0].facts });
    }
  }
}

function endOf({ since, lasted }: Episode): Time {
  return { ms: since.ms + lasted, margin: since.margin, clock: since.clock };
}
