/** Makes episodes of the errors that no signature knows, where one is a program's last words or the best lead there is. */
import { distinctEntities, type Entity, flatMap, sharesEntityWith } from "@k8slog/cluster";
import { isVague } from "@k8slog/signatures";
import { writerOf } from "../capture/identity.ts";
import { groupBy, sortByScores } from "../collections.ts";
import { altered, type Episode, isMinor, type Wording } from "../episodes/episode.ts";
import { episodeOf, type Knowledge, wordingOf } from "../episodes/from-sighting.ts";
import { merge } from "../episodes/merge.ts";
import { distinctEvidence } from "../evidence.ts";
import { matters } from "../judge/matters.ts";
import { has } from "../judge/weights.ts";
import type { Sighting } from "../tally/sighting.ts";
import { isComplaint, isError, isLastWords, isPicked } from "./complaints.ts";
import { FATAL_ERROR, LAST_ERROR } from "./signatures.ts";
import type { Complaint } from "./unexplained.ts";
import { readUnknownError } from "./unknown-error.ts";

/** Only so many of a log's latest errors are taken apart. */
const MOST_WEIGHED = 8;

/** Where known faults matter. */
interface Explained {
  logs: ReadonlySet<number>;
  includes(workloads: readonly Entity[]): boolean;
}

export interface Inference {
  episodes: Episode[];
  /** Those that count only where they turn out to explain something, or to be explained. */
  tentative: Set<Episode>;
}

/** A pod's warnings are judged too, since a failed call is often no more than that. */
export function judgeComplaints(unmatched: readonly Sighting[], knowledge: Knowledge): Complaint[] {
  return unmatched.flatMap((sighting) => {
    const isListed = isComplaint(sighting, knowledge.capture);
    const { pod, workload } = sighting.log?.channel.writer ?? {};
    if (!isListed && (sighting.level !== "warning" || (pod ?? workload) === undefined)) return [];
    const episode = standIn(sighting, wordingOf(sighting), knowledge);
    return isListed || episode.calls[0]?.isGuess === false ? { sighting, episode, isListed } : [];
  });
}

/** At most one episode for each log or object, and one for each service that it calls. `known` still go on. */
export function infer(complaints: readonly Complaint[], known: readonly Episode[], knowledge: Knowledge): Inference {
  if (complaints.length === 0) return { episodes: [], tentative: new Set() };
  const open = complaints.filter(({ episode }) => !episode.isOver);
  const failing = known.filter(matters);
  const needsLead = !failing.some((episode) => episode.kind === "known" && !isMinor(episode));
  const going = open.filter(({ episode, isListed }) => isListed && matters(episode));
  const isDying = sharesEntityWith(
    distinctEntities(flatMap(going, ({ episode }) => (episode.fatal ? episode.workloads : []))),
  );
  // A termination message is the cut end of a log, and adds nothing to last words that the log itself has.
  const telling = going.filter(
    ({ sighting, episode }) => sighting.from !== "state" || episode.fatal || !isDying(episode.workloads),
  );
  const isCrashing = sharesEntityWith(flatMap(failing, ({ kind, workloads }) => (kind === "symptom" ? workloads : [])));
  const explained = {
    logs: new Set(flatMap(failing, ({ logs }) => logs)),
    includes: sharesEntityWith(flatMap(failing, ({ workloads }) => workloads)),
  };
  const leads = groupBy(telling, ownerOf).flatMap((group) => {
    const { episode, sighting } = mostTellingFirst(group)[0] as Complaint;
    const isWanted = isCrashing(episode.workloads) || (needsLead && isPicked(sighting, knowledge.capture));
    return episode.fatal || (isWanted && addsSomething(episode, explained)) ? described(group, knowledge) : [];
  });
  const hasLead = new Set(leads.flatMap(({ logs }) => logs));
  const called = distinctEntities(
    flatMap([...known, ...open.map(({ episode }) => episode)], ({ calls: [call], peers }) =>
      call && !call.isGuess && !call.isChronic && !call.failure.connects ? peers : [],
    ),
  );
  const isCallee = sharesEntityWith(called);
  const isCalled = ({ workloads, facts }: Episode): boolean => !has(facts, "allAlong") && isCallee(workloads);
  const isOfCalls = (episode: Episode): boolean =>
    episode.logs.length > 0 && (episode.calls.length > 0 || isCalled(episode));
  const others = complaints.filter(({ episode }) => isOfCalls(episode) && !hasLead.has(episode.logs[0] ?? -1));
  const series = groupBy(others, ({ episode: { logs, calls, peers } }) =>
    [logs[0], calls[0]?.isGuess, peers[0]?.name].join(),
  );
  // A caller's errors differ by their request, so each alone may seem over while together they go on.
  const tentative = series.flatMap((group) => {
    const latest = group.filter(({ episode }) => !episode.isOver);
    const { bursts, lasted } = merge(group.map(({ episode }) => episode));
    return latest.length > 0 ? altered(described(latest, knowledge), { bursts, lasted }) : [];
  });
  return { episodes: [...leads, ...tentative], tentative: new Set(tentative) };
}

function ownerOf({ sighting }: Complaint): unknown {
  return sighting.log ?? sighting.examined.mentions.object?.name;
}

function standIn(sighting: Sighting, wording: Wording, knowledge: Knowledge, values = {}): Episode {
  const fatal = isLastWords(sighting, knowledge.capture);
  const episode = episodeOf(
    sighting,
    { signature: fatal ? FATAL_ERROR : LAST_ERROR, rule: {}, values },
    wording,
    knowledge,
  );
  episode.fatal = fatal;
  return episode;
}

function errorOf({ wordings }: Episode): ReturnType<typeof readUnknownError> {
  return readUnknownError(wordings[0] as Wording);
}

function mostTellingFirst(group: readonly Complaint[]): Complaint[] {
  const recency = ({ episode, sighting }: Complaint): number[] => [
    Number(episode.fatal),
    sighting.span.last || 0,
    sighting.lastMark.index,
  ];
  const weight = ({ episode, sighting }: Complaint): number[] =>
    [episode.fatal, !has(episode.facts, "early", "allAlong"), isError(sighting), !isVague(errorOf(episode).leaf)].map(
      Number,
    );
  return sortByScores(sortByScores(group, recency).slice(0, MOST_WEIGHED), weight);
}

/** A bare "Failed to sync" adds nothing to what a signature found in the same place. */
function addsSomething(lead: Episode, explained: Explained): boolean {
  const error = errorOf(lead);
  const isAlone =
    lead.logs.length > 0
      ? !lead.logs.some((log) => explained.logs.has(log))
      : error.depth > 1 || !explained.includes(lead.workloads);
  return (isAlone && error.leaf !== "") || error.meaning !== undefined;
}

function described(group: readonly Complaint[], knowledge: Knowledge): Episode {
  const [{ sighting, episode: plain }, ...rest] = mostTellingFirst(group) as [Complaint, ...Complaint[]];
  // Later errors are often about the attempts to recover from the first.
  const others = [...group.filter((each) => isError(each.sighting)).slice(0, 2), ...rest];
  const { leaf, error, meaning } = errorOf(plain);
  const other = others.map(({ episode }) => errorOf(episode)).find((each) => !each.leaf.endsWith(leaf.slice(-20)));
  // Parsing the error gives its peer a role, and with that a place in the model.
  void sighting.examined.reading.message.error;
  const values = { leaf, error, ...(meaning && { meaning }), ...(other && { other: other.leaf }) };
  const episode = standIn(sighting, plain.wordings[0] as Wording, knowledge, values);
  const writer = writerOf(sighting);
  const program =
    (writer.guessed ? undefined : writer.component) ?? episode.values.component ?? episode.values.workload;
  const { writer: named, isNamed } = sighting.log?.channel ?? {};
  const name = program ?? (isNamed ? (named?.program ?? named?.container) : undefined);
  if (name !== undefined) episode.values.program = name;
  const bests = others.map((each) => each.sighting.best);
  const { calls, bursts } = merge(
    group.map((each) => each.episode).filter(({ peers }) => peers[0]?.name === plain.peers[0]?.name),
  );
  return altered(episode, {
    calls: plain.calls.length > 0 ? calls : [],
    bursts,
    evidence: distinctEvidence([sighting.best, ...bests, sighting.last]),
  });
}
