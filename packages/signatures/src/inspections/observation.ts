/** What an inspection reports, and the failing pods that most inspections start from. */

import { type Cluster, refOf } from "@k8slog/cluster";
import type { ObjectRef } from "@k8slog/parse";
import type { Citation } from "@k8slog/parse/kubectl/object-state";
import type { FailedCall } from "../calls/call-graph.ts";

export interface Observation {
  /** The signature that words it. */
  id: string;
  values: Record<string, string>;
  /** The faulty object first, then the pods that it hurts. */
  subjects: ObjectRef[];
  evidence: Citation[];
  confidence?: "high" | "medium" | "low";
  /** The failed calls that it is the reason for. */
  explains?: readonly FailedCall[] | undefined;
}

export interface Facts {
  values?: Record<string, string | number | undefined>;
  evidence: (Citation | undefined)[];
  confidence?: Observation["confidence"];
  explains?: Observation["explains"];
}

export { groupReplicas, type Replicas } from "./replica-groups.ts";

const MOST_SUBJECTS = 20;

/** The usual values are taken from the subjects. */
export function observe(id: string, subjects: ObjectRef[], facts: Facts, cluster: Cluster): Observation {
  const named = subjects.filter(({ name }) => name !== "").slice(0, MOST_SUBJECTS);
  const pod = named.find(({ kind }) => kind === "Pod");
  const owned = named.find(({ kind }) => /^Pod$|^Deployment$|Set$|Job$|Controller$/.test(kind));
  const usual = {
    workload: owned && (cluster.workloadOf(owned) ?? owned).name,
    namespace: named.find(({ namespace }) => namespace !== undefined)?.namespace,
    pod: pod?.name,
    node: named[0]?.kind === "Node" ? named[0].name : pod && cluster.nodeOf(pod),
  };
  const given: Facts["values"] = Object.assign(usual, facts.values);
  const values: Observation["values"] = {};
  for (const name in given) if (given[name] !== undefined && given[name] !== "") values[name] = String(given[name]);
  return {
    id,
    values,
    subjects: named.map(refOf),
    evidence: facts.evidence.filter((citation) => citation !== undefined),
    confidence: facts.confidence,
    explains: facts.explains,
  };
}

/** A few of many, for a sentence. */
export function someOf(names: string[]): string {
  const distinct = [...new Set(names)];
  return distinct.slice(0, 4).join(", ") + (distinct.length > 4 ? ` and ${distinct.length - 4} more` : "");
}
