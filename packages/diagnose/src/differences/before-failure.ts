/** What the input itself shows to have changed shortly before its causes began. */
import { type Cluster, distinctEntities, type Entity, flatMap, HOUR, MINUTE, nodesDiffer } from "@k8slog/cluster";
import type { ObjectState } from "@k8slog/parse/kubectl/object-state";
import { wallClock } from "../baseline/growth.ts";
import type { Finding, Subject } from "../report.ts";
import type { Switch } from "./logged.ts";
import { setupOf } from "./objects.ts";
import { differenceOf, differences } from "./setup.ts";
import type { Configuration, Located } from "./since-baseline.ts";

/** Events and logs of earlier runs expire, so the first sign that is left can be long after the first there was. */
const SHORTLY = { before: 24 * HOUR, after: 2 * MINUTE };

export function beforeFailure(causes: readonly Finding[], { cluster, logged }: Configuration): Located[] {
  // Versions are told apart by when they were made.
  const subjects = cluster.capturedAt === undefined ? [] : flatMap(causes, subjectsBeneath);
  const workloads = distinctEntities(subjects.map((each) => cluster.workloadOf(each) ?? each));
  const switches = logged.switches.filter((each) => causes.some((cause) => precedes(each, cause)));
  return [
    ...flatMap(workloads, (workload) => lastRollout(workload, cluster)),
    ...switches.map(({ setup, name, old, now }) => ({ ...setup, ...differenceOf(name, old, now) })),
  ];
}

export function subjectsBeneath({ subjects, symptoms }: Finding): Subject[] {
  return subjects.concat(flatMap(symptoms, subjectsBeneath));
}

function precedes({ setup, now }: Switch, { firstSeen, subjects, evidence }: Finding): boolean {
  const nodes = subjects.filter(({ kind }) => kind === "Node");
  const isElsewhere = !setup.subject && nodes.length > 0 && nodes.every(({ name }) => nodesDiffer(name, setup.node));
  const lead = wallClock(withoutYear(firstSeen)) - wallClock(withoutYear(now.time));
  if (Number.isNaN(lead)) return evidence.some(({ source, line }) => source === now.at.source && line > now.at.line);
  return !isElsewhere && lead > -SHORTLY.after && lead < SHORTLY.before;
}

function withoutYear(time: string | undefined): string | undefined {
  return time?.replace(/^\d{4}/, "-");
}

/** Its present template against the one before, if that is recent or the old pods still run. */
function lastRollout(workload: Entity, cluster: Cluster): Located[] {
  const [now, old] = versionsOf(workload, cluster);
  if (!now || !old) return [];
  const age = (cluster.capturedAt ?? Number.NaN) - createdAt(now);
  if (!(age < SHORTLY.before || old.kind === "Pod" || old.replicas?.wanted)) return [];
  const setup = setupOf(now, cluster);
  return differences(setupOf(old, cluster), setup).map(({ text, evidence }) => ({
    ...setup,
    text: `${text}, in the rollout of ${now.createdAt}`,
    evidence,
  }));
}

/** The present one and the one before: ReplicaSets, or else a failing pod and an older one that works. */
function versionsOf(workload: Entity, cluster: Cluster): (ObjectState | undefined)[] {
  const newestFirst = (objects: readonly ObjectState[]): ObjectState[] =>
    objects.filter((each) => each.createdAt && each.containers).sort((a, b) => createdAt(b) - createdAt(a));
  const [newest, ...earlier] = newestFirst(cluster.joins.versionsOf(workload));
  // After a rollback the newest is idle, and when the older came back is not known.
  if (newest?.kind === "ReplicaSet" && earlier.length > 0)
    return newest.replicas?.wanted ? [newest, earlier.find(({ replicas }) => replicas?.wanted) ?? earlier[0]] : [];
  const [latest, ...others] = newestFirst(cluster.joins.podsOf(workload));
  if (!latest || cluster.healthOf(latest) !== "failing") return [];
  return [latest, others.find((pod) => cluster.healthOf(pod) === "healthy" && revisionOf(pod) !== revisionOf(latest))];
}

function revisionOf({ owner, labels }: ObjectState): string {
  return `${owner?.name} ${labels?.value["controller-revision-hash"]}`;
}

function createdAt(object: ObjectState): number {
  return Date.parse(object.createdAt ?? "");
}
