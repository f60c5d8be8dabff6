/** From sightings to findings, in this order: episodes, judged, linked, weighed for impact, ranked. */
import { flatMap, SECOND } from "@k8slog/cluster";
import { findingKey } from "@k8slog/signatures";
import { type Episode, isLead, isMinor, leafOf, membersOf, SEVERITIES, type Tree } from "./episodes/episode.ts";
import type { Knowledge } from "./episodes/from-sighting.ts";
import { gather, matched } from "./episodes/gather.ts";
import { infer, judgeComplaints } from "./infer/infer.ts";
import type { Complaint } from "./infer/unexplained.ts";
import { isPresumed, matters } from "./judge/matters.ts";
import { has } from "./judge/weights.ts";
import { withCallersHurt } from "./link/calls.ts";
import { link } from "./link/link.ts";
import { rank, severityOf } from "./link/rank.ts";
import type { Sighting } from "./tally/sighting.ts";

/** All that was found. The report is a view of it. */
export interface Conclusion {
  causes: Tree[];
  resolved: Tree[];
  /** They go on, and hurt nothing that can be seen. */
  lesser: Tree[];
  noise: Tree[];
  /** The errors that no signature knows and no cause cites. */
  complaints: Complaint[];
  /** Errors that would matter, were it not too soon to tell. */
  early: Episode[];
}

/** On a live log a transient error is held back until it has lasted this long. */
const LIVE_PATIENCE = 30 * SECOND;

/** What `isIgnored` explained stands by itself. */
export function conclude(
  sightings: readonly Sighting[],
  knowledge: Knowledge,
  isIgnored: (episode: Episode) => boolean,
): Conclusion {
  const { episodes: seen, unmatched } = matched(sightings, knowledge);
  const complaints = judgeComplaints(unmatched, knowledge);
  const unknown = complaints.map(({ episode }) => episode);
  const wanted = gather(seen, unknown, knowledge).filter((episode) => !isIgnored(episode));
  const real = wanted.filter(({ signature }) => signature.role !== "noise");
  const going = real.filter(({ isOver }) => !isOver);
  knowledge.baseline?.cite([...going, ...unknown]);
  const { episodes: inferred, tentative } = infer(complaints, going, knowledge);
  const linked = link([...going, ...inferred.filter((episode) => !isIgnored(episode))]);
  const roots = rank(
    flatMap(linked, (tree) => (tentative.has(tree.episode) ? ifCalled(tree) : [tree])).map(withCallersHurt),
  );
  const causes = withoutIdle(roots.filter((tree) => isCause(tree, knowledge.isLive)));
  const shown = new Set(flatMap(causes, membersOf));
  const cited = new Set(complaints.length > 0 ? flatMap([...shown], ({ wordings }) => wordings) : []);
  const over = real.filter(({ isOver }) => isOver);
  const stillGoing = new Set(over.length > 0 ? going.map(findingKey) : []);
  const open = [...going, ...unknown].filter((episode) => !episode.isOver);
  return {
    causes,
    resolved: rank(link(over.filter((episode) => !stillGoing.has(findingKey(episode))))),
    lesser: roots.filter(({ episode }) => !shown.has(episode)).flatMap(withoutInferred),
    noise: wanted.filter(({ signature }) => signature.role === "noise").map(leafOf),
    complaints: complaints.filter(
      ({ episode, isListed }) => isListed && !episode.wordings.some((wording) => cited.has(wording)),
    ),
    early: open.filter((episode) => has(episode.facts, "early") && !isMinor(episode) && isPresumed(episode)),
  };
}

/** A hiccup or a degradation is a cause when it explains something that matters. */
function isCause(tree: Tree, isLive: boolean): boolean {
  // A flag that may do harm has done none by itself.
  if (tree.episode.wordings[0]?.from === "command" && !isSerious(tree)) return false;
  return membersOf(tree).some(
    (episode) => matters(episode) && !has(episode.facts, "early") && !(isLive && isTooYoung(episode)),
  );
}

function isTooYoung(episode: Episode): boolean {
  const { signature, fatal, lasted, logs } = episode;
  return isLead(episode) || (signature.course === "transient" && !fatal && logs.length > 0 && lasted < LIVE_PATIENCE);
}

function isSerious(tree: Tree): boolean {
  return severityOf(tree) >= SEVERITIES.indexOf("error");
}

/** An unknown error in a healthy pod stands as a cause only where others' calls lead back to it. */
function ifCalled(tree: Tree): Tree[] {
  const isCalled = tree.children.some(({ isCall, episode }) => isCall && episode.calls[0]?.isGuess === false);
  return isCalled ? [tree] : withoutInferred(tree);
}

/** A warning, what was always there, and a guess that explains nothing are worth naming only when there is nothing better. */
function withoutIdle(causes: readonly Tree[]): Tree[] {
  const isGuess = ({ episode, children }: Tree): boolean =>
    episode.kind !== "symptom" && episode.confidence === "low" && children.length === 0;
  const hasUnwell = (tree: Tree): boolean => membersOf(tree).some(({ facts }) => has(facts, "unwell"));
  const isAnyUnwell = causes.some(hasUnwell);
  const isChronic = ({ episode: { facts } }: Tree): boolean =>
    has(facts, "allAlong")
      ? !has(facts, "down")
      : isAnyUnwell && has(facts, "writerWell") && !has(facts, "begun", "down");
  const isCoincidence = (tree: Tree): boolean => isGuess(tree) && tree.episode.wordings.length === 0;
  const better = causes.filter(
    (tree) => isSerious(tree) && (hasUnwell(tree) || !isChronic(tree)) && !isCoincidence(tree),
  );
  return (better.length > 0 ? better : causes).filter((tree, index) => index === 0 || !isGuess(tree));
}

/** An unknown error that is no cause is listed as unexplained. */
function withoutInferred(tree: Tree): Tree[] {
  return tree.episode.kind === "inferred"
    ? tree.children.flatMap((child) => withoutInferred({ ...child, link: undefined, isCall: false }))
    : [tree];
}
