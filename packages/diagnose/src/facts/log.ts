/** What follows a fault in its own log. A log that simply ends is no recovery. */
import { elapsed, inWords, MINUTE, SECOND } from "@k8slog/cluster";
import { retryPeriod, type Signature, START_UP } from "@k8slog/signatures";
import type { Capture } from "../capture/capture.ts";
import { RECURRING, silenceFacts } from "../judge/silence.ts";
import type { Fact } from "../judge/weights.ts";
import { endOf } from "../tally/logs.ts";
import { type Logged, lastHeard } from "../tally/sighting.ts";
import { diedOfIt, laterRunFacts } from "./runs.ts";

/** Routine entries that show a program at work, and that stand for a silence where there are no times. */
const WORK = { some: 3, much: 10, transient: 30, recurring: 200 };
/** It began within this share of a log that is at least so long. */
const ALL_ALONG = { share: 0.1, atLeast: 5 * MINUTE };
/** A program may log an error just before the line that shows it starting. */
const PRELUDE = 5 * SECOND;

export function logFacts(sighting: Logged, signature: Signature, capture: Capture): Fact[] {
  const restarts = laterRunFacts(sighting, signature, capture);
  // The dead are silent, which is no recovery.
  if (diedOfIt(sighting, capture) || signature.course === "lasting") return restarts;
  const work = workAfter(sighting);
  const says = `${work} routine lines follow it.`;
  const working: Fact[] = work >= WORK.some ? [{ is: work >= WORK.much ? "muchWork" : "someWork", says }] : [];
  const isBrief = sighting.span.stretch(signature.course === "transient").bursts < RECURRING;
  if (isBrief && work >= WORK.some && capture.isWhole(sighting.log.story))
    working.push({ is: "carriedOn", says: "Its writer carried on." });
  return [
    ...restarts,
    ...silenceOf(sighting, signature, work, capture),
    ...working,
    ...startUpFacts(sighting, signature, capture),
  ];
}

/** Of a writer that is well. The cluster's own components have new errors whenever objects come and go. */
export function historyFacts(sighting: Logged, isApplication: boolean): Fact[] {
  if (isAllAlong(sighting))
    return [{ is: "allAlong", says: "It has been in that log from its start, beside routine work." }];
  const { span, log } = sighting;
  const without = span.first - log.story.timeline.first;
  const isNew =
    span.count >= RECURRING &&
    without > Math.max(ALL_ALONG.atLeast, (RECURRING * (span.last - span.first)) / span.count);
  return isNew && isApplication ? [{ is: "begun", says: `It began after ${inWords(without)} without it.` }] : [];
}

/** Whether its writer has worked beside it for as long as the log goes back. */
function isAllAlong({ span, log, firstMark }: Logged): boolean {
  const { at, index, routine } = endOf(log.story);
  if (span.count < RECURRING - 1 || routine < span.count) return false;
  const length = at - log.story.timeline.first;
  if (Number.isNaN(length))
    return routine >= WORK.transient && firstMark.index <= Math.max(index / span.count, index * ALL_ALONG.share);
  const usual = (span.last - span.first) / (span.count - 1);
  const isSpread = span.last - span.first >= length / 2;
  return (
    length >= ALL_ALONG.atLeast &&
    isSpread &&
    span.first - log.story.timeline.first <= Math.max(2 * usual, length * ALL_ALONG.share)
  );
}

/** How many entries come later that are neither errors nor warnings. */
export function workAfter(sighting: Logged): number {
  const { log, firstMark, lastMark } = sighting;
  return log.story.timeline.newestFirst
    ? firstMark.routine
    : Math.max(0, lastHeard(sighting).routine - lastMark.routine);
}

function silenceOf(sighting: Logged, { course }: Signature, work: number, capture: Capture): Fact[] {
  const { span, log, firstMark, lastMark } = sighting;
  if (Number.isNaN(span.last)) {
    const usual = (lastMark.index - firstMark.index) / span.count;
    return course !== "lasting" && work >= Math.max(WORK[course], WORK.much * usual) ? [{ is: "silence" }] : [];
  }
  const isJoined = lastHeard(sighting).index < endOf(log.story).index && !capture.isCollected(log.channel.source);
  const isWhole = capture.isWhole(log.story) && !isJoined;
  const silence = isWhole
    ? elapsed(capture.timeOf(sighting, span.last), capture.heardUntil(log.story))
    : lastHeard(sighting).at - span.last;
  const facts = silenceFacts(
    span.stretch(course === "transient"),
    course,
    Number.isNaN(silence) ? endOf(log.story).at - span.last : silence,
    sighting.examined.mentions.object ? retryPeriod("object") : undefined,
  );
  // Someone who picks errors out of a log leaves out the repeats.
  return isWhole || work > 0
    ? facts
    : facts.map((fact) => (fact.is === "longSilence" ? { is: "silence", says: fact.says } : fact));
}

function startUpFacts(sighting: Logged, { course }: Signature, capture: Capture): Fact[] {
  const { story } = sighting.log;
  const { start, last } = sighting.span.stretch(true);
  const began = story.start?.at ?? Number.NaN;
  if (course !== "transient" || !(start > began - PRELUDE && last < began + START_UP)) return [];
  const inStartUp: Fact = { is: "inStartUp", says: `It was confined to a start-up (line ${story.start?.line}).` };
  const age = capture.heardUntil(story).ms - capture.timeOf(sighting, began).ms;
  if (!(age < START_UP)) return [inStartUp];
  return [
    inStartUp,
    {
      is: "early",
      says: `The log ends ${inWords(age)} into a start-up (line ${story.start?.line}), and this error is usual for one.`,
    },
  ];
}
