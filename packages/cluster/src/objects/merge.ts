/** Joins two sightings of one object. The later one wins, and the earlier one fills in what it does not print. */

import { isAnyResource } from "@k8slog/parse/kubectl/kinds";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import { standingOf } from "./conditions.ts";
import { isNodeReady } from "./nodes.ts";
import { isReady } from "./pods.ts";

export function merge(earlier: ObjectState, later: ObjectState): ObjectState {
  const base = hasChanged(earlier, later) ? withoutStatus(earlier) : earlier;
  const merged = overlay(base, later);
  if (base.replicas && later.replicas) merged.replicas = overlay(base.replicas, later.replicas);
  // A manifest or a fragment says less of the containers, and a table less of the ports.
  if (later.kind === "Pod" && later.phase === undefined && base.phase !== undefined)
    merged.containers = base.containers ?? later.containers;
  if (base.ports?.[0]?.target && !later.ports?.[0]?.target) merged.ports = base.ports;
  if (base.podLabels && later.containers === undefined) merged.podLabels = base.podLabels;
  // A table's row has fewer conditions, and less of each.
  if (isAnyResource(later.kind) && later.age !== undefined) merged.conditions = base.conditions ?? later.conditions;
  // `describe` prints a pod's conditions without their messages.
  merged.conditions = merged.conditions?.map((condition) => {
    const same = base.conditions?.find(({ type, status }) => type === condition.type && status === condition.status);
    return condition.message === undefined && same?.message !== undefined ? same : condition;
  });
  return merged;
}

function overlay<Value extends object>(base: Value, top: Value): Value {
  const merged = Object.assign({}, base);
  for (const key in top) if (top[key] !== undefined) merged[key] = top[key];
  return merged;
}

function hasChanged(earlier: ObjectState, later: ObjectState): boolean {
  const works = (object: ObjectState): boolean | undefined => {
    if (object.kind === "Pod") return isReady(object);
    if (object.kind === "Node") return isNodeReady(object);
    if (isAnyResource(object.kind))
      return standingOf(object).troubles.length > 0 ? false : standingOf(object).works || undefined;
    const { ready, wanted = 0 } = object.replicas ?? {};
    return ready === undefined ? undefined : ready >= wanted;
  };
  const [before, after] = [works(earlier), works(later)];
  return before !== undefined && after !== undefined && before !== after;
}

/** How the last run ended stays true whatever the container does now. */
function withoutStatus(object: ObjectState): ObjectState {
  const { phase, summary, reason, message, conditions, replicas, deleting, taints, ...rest } = object;
  const containers = object.containers?.map(({ state, ready, ...container }) => container);
  const node = object.node?.value ? object.node : undefined;
  return { ...rest, containers, node };
}
