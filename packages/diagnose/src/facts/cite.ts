/** Gathers all that the capture says of one sighting, as facts for the judge. */
import { type Entity, elapsed, HOUR, inWords } from "@k8slog/cluster";
import { type Reach, runsOnHost, type Signature } from "@k8slog/signatures";
import type { Capture } from "../capture/capture.ts";
import { writerOf } from "../capture/identity.ts";
import { persists } from "../judge/silence.ts";
import { type Fact, has } from "../judge/weights.ts";
import { isLogged, type Sighting } from "../tally/sighting.ts";
import { eventFacts } from "./events.ts";
import { historyFacts, logFacts } from "./log.ts";
import { proofOf } from "./proof.ts";
import { providerFacts } from "./providers.ts";
import { subjectFacts } from "./subject.ts";
import { writerFacts } from "./writer.ts";

export interface Question extends Reach {
  sighting: Sighting;
  signature: Signature;
  /** What the line is about, where that is not its writer. */
  object: Entity | undefined;
  component: string | undefined;
}

const STALE = 24 * HOUR;

export function factsOf(
  { sighting, signature, object, component, breaks, troubles }: Question,
  capture: Capture,
): Fact[] {
  if (sighting.from === "command") return [];
  const stretch = sighting.span.stretch(signature.course === "transient");
  const container = sighting.examined.mentions.container;
  // A node is Ready with many things wrong on it, so its logs speak for themselves.
  const subject = object?.kind === "Node" && sighting.log ? undefined : object;
  const facts = [
    ...proofOf(sighting, signature, { object, component }, capture),
    ...(subject ? subjectFacts(subject, signature, capture.cluster, container) : []),
    ...(sighting.from === "event" ? eventFacts(sighting, signature, capture) : []),
  ];
  if (isLogged(sighting)) {
    facts.push(
      ...logFacts(sighting, signature, capture),
      // The state of what a line is about says more than its writer's.
      ...(has(facts, "unwell", "healthy", "gone")
        ? []
        : writerFacts(sighting, { signature, breaks, isAboutOther: subject !== undefined }, capture)),
    );
  }
  if (signature.course === "transient" && !has(facts, "unwell"))
    facts.push(...providerFacts(sighting, troubles, capture));
  const isOnHost = isLogged(sighting) && sighting.log.channel.isTagged && capture.isWhole(sighting.log.story);
  if (
    isOnHost &&
    subject?.kind === "Pod" &&
    !has(facts, "unwell") &&
    capture.cluster.hasLeft(subject, sighting.log?.channel.writer.node) &&
    runsOnHost(writerOf(sighting).component)
  )
    facts.push({ is: "gone", says: `Pod ${subject.name} is no longer on its node.` });
  if (isLogged(sighting) && has(facts, "writerWell")) facts.push(...historyFacts(sighting, component === undefined));
  const isCollected = capture.isCollected(sighting.last.source);
  const isCurrent =
    !has(facts, "pause", "silence", "longSilence") && !has(facts, "laterRun", "providerUp", "readySince");
  if (isCollected && isCurrent && persists(stretch.bursts, stretch.last - stretch.start)) facts.push({ is: "recurs" });
  const age = elapsed(capture.timeOf(sighting, stretch.last), isCollected ? capture.clock.latest : capture.clock.end);
  if (age > STALE) facts.push({ is: "stale", says: `It was last seen ${inWords(age)} before the capture's end.` });
  return settled(facts);
}

/** What is known of the present overrules what a line implies, and each fact counts once. */
export function settled(facts: readonly Fact[]): Fact[] {
  const isUp = has(facts, "early", "seenWorking", "ended");
  return facts.filter(
    ({ is }, index) => !(isUp && is === "down") && facts.findIndex((fact) => fact.is === is) === index,
  );
}
