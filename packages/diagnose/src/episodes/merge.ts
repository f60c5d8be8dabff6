/** Joins episodes that are one and the same. */
import { distinctEntities, elapsed, flatMap, order, type Time } from "@k8slog/cluster";
import { groupBy, sortByScores, uniqueBy } from "../collections.ts";
import { distinctEvidence } from "../evidence.ts";
import { impactOf } from "../judge/matters.ts";
import { persists } from "../judge/silence.ts";
import { has } from "../judge/weights.ts";
import { altered, CONFIDENCES, type Episode, stepsOf } from "./episode.ts";

/** The member that tells the most gives the values and the first piece of evidence, and the weightiest gives the facts. */
export function merge(group: readonly Episode[]): Episode {
  const only = group[0];
  // Most stand alone, and a large cluster has tens of thousands.
  if (only && group.length === 1 && only.peers.length + only.awaits.length === 0) return withoutRepeats(only);
  const members = sortByScores(group, telling);
  const lead = members[0] as Episode;
  const [weightiest = lead] = lead.isOver
    ? []
    : sortByScores(members, (each) => [Number(!has(each.facts, "early")), impactOf(each)]);
  const all = <Item>(pick: (episode: Episode) => readonly Item[]): Item[] => {
    const items = flatMap(members, pick);
    return items.length > 1 ? [...new Set(items)] : items;
  };
  const evidence = flatMap(members, (each) => each.evidence.slice(0, each.wordings.length > 0 ? 1 : undefined));
  const originals = uniqueBy(members, ({ copy }) => copy);
  const { bursts, lasted } = rhythmOf(originals);
  return altered(lead, {
    subjects: distinctEntities(all((each) => each.subjects)),
    workloads: distinctEntities(all((each) => each.workloads)),
    peers: distinctEntities(all((each) => each.peers)),
    calls: all((each) => each.calls),
    explains: all((each) => each.explains),
    awaits: distinctEntities(all((each) => each.awaits)),
    breaks: all((each) => each.breaks),
    troubles: all((each) => each.troubles),
    fatal: members.some((each) => each.fatal),
    facts: weightiest.facts,
    observed: weightiest.observed,
    since: earliest(members.map((each) => each.since)),
    bursts,
    lasted,
    onset: members.find(({ onset }) => Number.isNaN(onset.ms))?.onset ?? earliest(members.map((each) => each.onset)),
    wordings: all((each) => each.wordings),
    logs: all((each) => each.logs),
    evidence: distinctEvidence([...evidence, ...lead.evidence]),
    count: originals.reduce((sum, each) => sum + each.count, 0),
    firstSeen: extreme(
      members.map((each) => each.firstSeen),
      -1,
    ),
    lastSeen: extreme(
      members.map((each) => each.lastSeen),
      1,
    ),
  });
}

function withoutRepeats(episode: Episode): Episode {
  const subjects = distinctEntities(episode.subjects);
  const evidence = distinctEvidence(episode.evidence);
  const isSame = subjects.length === episode.subjects.length && evidence.length === episode.evidence.length;
  return isSame ? episode : altered(episode, { subjects, evidence });
}

function telling(episode: Episode): number[] {
  const { facts, confidence, values, wordings, fatal } = episode;
  return [
    Number(!has(facts, "stale", "longSilence")),
    Number(!has(facts, "bystander")),
    CONFIDENCES.indexOf(confidence),
    stepsOf(episode),
    Object.keys(values).length,
    Number(fatal),
    Number(wordings[0]?.hasLevel === true),
  ];
}

/** One writer's lines about different objects are one fault that persists. Several writers' hiccups are not. */
function rhythmOf(members: readonly Episode[]): Pick<Episode, "bursts" | "lasted"> {
  const rhythms = groupBy(members, ({ logs, evidence }) => logs[0] ?? evidence[0]?.source).map((own) => {
    const since = earliest(own.map((each) => each.since));
    const until = (each: Episode): number => each.lasted + (Math.max(0, elapsed(since, each.since)) || 0);
    return {
      bursts: own.reduce((sum, each) => sum + each.bursts, 0),
      lasted: own.reduce((longest, each) => Math.max(longest, until(each)), 0),
    };
  });
  return (
    sortByScores(rhythms, ({ bursts, lasted }) => [Number(persists(bursts, lasted)), bursts])[0] ?? {
      bursts: 0,
      lasted: 0,
    }
  );
}

function earliest(times: readonly Time[]): Time {
  return times.reduce((first, time) => (Number.isNaN(first.ms) || order(time, first) === "before" ? time : first));
}

export function withinYear(time: string): string {
  const start = time.startsWith("-") ? 1 : /^\d{4}/.test(time) ? 4 : 0;
  return time.slice(start, start + "-12-04T05:46:21".length);
}

/** Times with a year and without one are compared by the part that both have. */
function extreme(times: readonly (string | undefined)[], direction: 1 | -1): string | undefined {
  const known = [...new Set(times)].filter((time) => time !== undefined);
  const comparable = known.some((time) => time.startsWith("-")) ? withinYear : String;
  return known.reduce<string | undefined>(
    (best, time) => (best === undefined || (comparable(time) > comparable(best) ? 1 : -1) === direction ? time : best),
    undefined,
  );
}
