/** Makes an episode of a sighting and the signature that it matches. */
import { flatMap, MINUTE, NO_TIME, NONE } from "@k8slog/cluster";
import {
  type CallGraph,
  type Candidate,
  type Catalogue,
  reachOf,
  type ServiceRanges,
  type Signature,
} from "@k8slog/signatures";
import { type Capture, sizeOf } from "../capture/capture.ts";
import { writerOf } from "../capture/identity.ts";
import { factsOf } from "../facts/cite.ts";
import { isOver } from "../judge/going-on.ts";
import { RECURRING } from "../judge/silence.ts";
import { isLogged, lastHeard, type Sighting } from "../tally/sighting.ts";
import { failedCallOf } from "./calls.ts";
import { altered, CONFIDENCES, type Episode, isMinor, type Wording } from "./episode.ts";
import { locate, namedSubject } from "./locate.ts";
import { withinYear } from "./merge.ts";

export interface Knowledge {
  catalogue: Catalogue;
  ranges: ServiceRanges;
  capture: Capture;
  graph: CallGraph;
  /** The log is still being written. */
  isLive: boolean;
  baseline?: { cite(episodes: readonly Episode[]): void } | undefined;
}

/** A log must go back this far before a fault to show that the fault was not there. */
const BEFORE_ONSET = 30 * MINUTE;

export function episodeOf(
  sighting: Sighting,
  { signature, rule, values: captured }: Candidate,
  wording: Wording,
  { capture, ranges, graph, isLive }: Knowledge,
): Episode {
  const { cluster } = capture;
  const { span, best, first, last, log } = sighting;
  const writer = writerOf(sighting);
  // A guess at the writer stands only where the signature agrees with it.
  const trusted = writer.guessed && !rule.component ? undefined : writer.component;
  const { place, component, values, object } = locate(sighting, captured, trusted, cluster);
  const stated = CONFIDENCES.indexOf(rule.confidence ?? signature.confidence);
  const peer = sighting.examined.reading.message.knownError?.peer.host ?? values.host;
  const service = peer === undefined ? undefined : cluster.serviceAt(peer);
  const { breaks, troubles } = reachOf(signature, {
    component,
    role: peerRole(sighting, ranges),
    hasObject: place.subjects.length > 0,
  });
  const facts = factsOf({ sighting, signature, object, component, breaks, troubles }, capture);
  const call = object ? undefined : failedCallOf(sighting, { signature, facts, troubles }, graph, cluster);
  const stretch = span.steadyStretch(signature.course === "transient");
  const isHiccup = signature.role === "symptom" && isMinor({ signature }) && stretch.bursts < RECURRING;
  const hasOnset = log && span.first - log.story.timeline.first > BEFORE_ONSET;
  return altered({
    node: place.node,
    workloads: place.workloads,
    breaks,
    troubles,
    subjects: namedSubject(signature, values).concat(place.subjects),
    signature,
    kind: kindOf(signature),
    confidence: CONFIDENCES[rule.component && writer.guessed ? Math.min(stated, 1) : stated] ?? "low",
    values,
    component,
    peers: flatMap(call?.callees ?? (service ? [service] : []), (callee) => [callee, ...graph.workloadsBehind(callee)]),
    calls: call ? [call] : NONE,
    explains: NONE,
    awaits: object ? cluster.awaitedBy(object) : NONE,
    fatal: sighting.level === "fatal",
    facts,
    isOver: isOver(facts, isLive),
    since: capture.timeOf(sighting, stretch.start),
    bursts: stretch.bursts,
    lasted: stretch.last - stretch.start || 0,
    onset: hasOnset ? capture.timeOf(sighting, span.first) : NO_TIME,
    observed: sizeOf(capture.workBeside(last.source, log?.story), routineSince(sighting, isHiccup)),
    wordings: [wording],
    logs: log ? [log.id] : NONE,
    copy: copyKey(sighting, place.node),
    evidence: [best, last, first],
    count: span.count,
    firstSeen: span.firstSeen,
    lastSeen: span.lastSeen,
  });
}

export function wordingOf({ from, examined: { format, written, reading }, guessed, first }: Sighting): Wording {
  const { message, candidates } = reading;
  return { from, format, written, text: message.text, candidates, hasLevel: from === "log" && !guessed, first };
}

export function peerRole({ examined }: Sighting, ranges: ServiceRanges): string | undefined {
  const peer = examined.reading.message.knownError?.peer;
  if (!peer || peer.roleAsService === peer.roleOtherwise) return peer?.roleOtherwise;
  return ranges.includes(peer) ? peer.roleAsService : peer.roleOtherwise;
}

export function kindOf({ id, role }: Signature): Episode["kind"] {
  return id.startsWith("inferred/") ? "inferred" : role === "symptom" ? "symptom" : "known";
}

/** What worked before a fault began says nothing of whether it matters, unless it is a mere warning of some effect. */
function routineSince(sighting: Sighting, isHiccup: boolean): number {
  if (!isLogged(sighting)) return 0;
  const { log, firstMark, lastMark } = sighting;
  if (isHiccup) return lastHeard(sighting).routine;
  return log.story.timeline.newestFirst
    ? lastMark.routine
    : Math.max(0, lastHeard(sighting).routine - firstMark.routine);
}

function copyKey({ span, first, log, examined }: Sighting, node: string | undefined): string {
  const { firstSeen, lastSeen = "", count } = span;
  if (firstSeen === undefined) return `${first.source}:${first.line}`;
  const { pod, container } = log?.channel.writer ?? {};
  const about = examined.mentions.object?.name;
  return `${examined.key} ${about} ${node} ${pod} ${container} ${count} ${withinYear(firstSeen)} ${withinYear(lastSeen)}`;
}
