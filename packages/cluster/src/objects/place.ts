/** Whose trouble it is when something is wrong with these objects. */
import { distinctEntities, type Entity } from "../entity.ts";
import type { Cluster } from "./cluster.ts";
import { WORKLOAD_KINDS } from "./owners.ts";

export interface Place {
  node: string | undefined;
  /** The objects themselves, each pod with its workload ahead of it. */
  subjects: Entity[];
  /** The workloads that they are, belong to or stand for. Empty when unknown. */
  workloads: Entity[];
}

export function placeOf(objects: readonly Entity[], cluster: Cluster): Place {
  const subjects: Entity[] = [];
  const pods: Entity[] = [];
  for (const object of objects) {
    const workload = cluster.workloadOf(object);
    if (workload) subjects.push(workload);
    subjects.push(object);
    for (const pod of object.kind === "Pod" ? [object] : cluster.podsUsing(object)) pods.push(pod);
  }
  const owned = pods.concat(objects.filter(({ kind }) => WORKLOAD_KINDS.includes(kind)));
  const nodes = pods.map((pod) => cluster.nodeOf(pod));
  const first = objects[0];
  return {
    subjects,
    workloads: distinctEntities(owned.map((each) => cluster.workloadOf(each) ?? each)),
    node: first?.kind === "Node" ? first.name : nodes.every((node) => node === nodes[0]) ? nodes[0] : undefined,
  };
}

export function runsContainers({ kind }: Entity): boolean {
  return kind === "Pod" || WORKLOAD_KINDS.includes(kind);
}

/** Whether a text has the DNS name of some service in this namespace. */
export function namesServiceIn(text: string, namespace: string): boolean {
  return text.includes(`.${namespace}.svc`);
}
