/** Makes episodes of what the inspections find in object states. */
import { type Cluster, type Entity, flatMap, NO_TIME, NONE, placeOf } from "@k8slog/cluster";
import { type FailedCall, inspect, reachOf, type Signature } from "@k8slog/signatures";
import type { Capture } from "../capture/capture.ts";
import { evidenceOf } from "../evidence.ts";
import { settled } from "../facts/cite.ts";
import { subjectFacts, underWayFacts } from "../facts/subject.ts";
import { DEPTH, type Fact, has } from "../judge/weights.ts";
import type { Confidence } from "../report.ts";
import { altered, type Episode, isBareState } from "./episode.ts";
import { type Knowledge, kindOf } from "./from-sighting.ts";
import { componentOf } from "./locate.ts";

const CALLS_FAIL: Fact = { is: "down", says: "Calls fail because of it." };

function isSeen({ isChronic, isGuess, failure }: FailedCall): boolean {
  return !isChronic && (!isGuess || failure.ofResolver);
}

export function inspected(failed: readonly FailedCall[], { catalogue, capture, graph }: Knowledge): Episode[] {
  const { cluster } = capture;
  return flatMap(
    inspect(cluster, graph, failed),
    ({ id, values, subjects, evidence, confidence, explains = NONE }): Episode[] => {
      const signature = catalogue.find(id);
      if (!signature) return [];
      const [subject] = subjects;
      const component = componentOf(subject);
      const isBare = isBareState(signature);
      const { source = "", line } = evidence[0] ?? {};
      const awaited = subject ? cluster.awaitedBy(subject) : NONE;
      const place = placeOf(subjects, cluster);
      const { breaks, troubles } = reachOf(signature, { component, hasObject: subjects.length > 0 });
      return [
        altered({
          node: place.node,
          subjects: place.subjects,
          workloads: place.workloads,
          breaks,
          troubles,
          signature,
          kind: kindOf(signature),
          confidence: confidence ?? signature.confidence,
          values,
          component,
          peers: NONE,
          calls: NONE,
          explains,
          awaits: subject && isBare ? subjects.concat(awaited) : awaited,
          fatal: false,
          facts: worstState(subjects, signature, cluster).concat(
            explains.some(isSeen) ? CALLS_FAIL : NONE,
            isBare && subject ? underWayFacts(subject, cluster) : NONE,
          ),
          isOver: false,
          since: NO_TIME,
          bursts: 0,
          lasted: 0,
          onset: NO_TIME,
          observed: observedBeside(source, confidence ?? signature.confidence, capture),
          wordings: NONE,
          logs: NONE,
          copy: `${source}:${line}`,
          evidence: evidence.map(evidenceOf),
          count: 1,
          firstSeen: undefined,
          lastSeen: undefined,
        }),
      ];
    },
  );
}

/** Someone who gathers objects by hand suspects them, and logs that go on say little of a setting that looks wrong. */
function observedBeside(source: string, confidence: Confidence, capture: Capture): number {
  const observed = capture.workBeside(source, undefined);
  return capture.isCollected(source)
    ? observed
    : confidence === "high"
      ? 0
      : Math.min(observed, DEPTH.base ** DEPTH.whole - 1);
}

/** A workload is as unwell as the pods that it is waiting for. */
function worstState(subjects: readonly Entity[], signature: Signature, cluster: Cluster): Fact[] {
  const states = flatMap(subjects, (subject): Entity[] => {
    const pods =
      subject.kind === "Pod" ? [] : cluster.joins.podsOf(subject).filter((pod) => cluster.healthOf(pod) === "failing");
    return pods.length > 0 ? pods : [subject];
  }).map((subject) => settled(subjectFacts(subject, signature, cluster)));
  return states.find((facts) => has(facts, "down")) ?? states.find((facts) => has(facts, "unwell")) ?? [];
}
