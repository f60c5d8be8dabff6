/** Folds each fault beneath the one that explains it best. Faults that nothing links stay apart. */
import { scopeOf } from "@k8slog/signatures";
import { byScores, sortByScores } from "../collections.ts";
import { type Episode, isMinor, type Tree } from "../episodes/episode.ts";
import { matters } from "../judge/matters.ts";
import { has } from "../judge/weights.ts";
import { isFading, strength } from "./rank.ts";
import { explains, type Reason } from "./reasons.ts";

interface Option {
  reason: Reason;
  parent: Episode;
}

/** Up to this many faults, every pair is compared. */
const FEW = 300;

export function link(episodes: readonly Episode[]): Tree[] {
  const trees = new Map<Episode, Tree>(
    episodes.map((episode) => [episode, { episode, link: undefined, isCall: undefined, children: [] }]),
  );
  const parents = new Map<Episode, Episode>();
  const isBeneath = (episode: Episode | undefined, root: Episode): boolean =>
    episode !== undefined && (episode === root || isBeneath(parents.get(episode), root));
  const possibleParents = parentIndex(episodes);
  // The weakest choose first, so that a cycle is broken at its strongest member.
  for (const episode of sortByScores(episodes, (each) => strength(each).map((score) => -score))) {
    const options: Option[] = [];
    for (const parent of possibleParents(episode)) {
      const reason = reasonFor(parent, episode);
      if (reason && !isBeneath(parent, episode)) options.push({ parent, reason });
    }
    const best = sortByScores(options, merit)[0];
    if (!best) continue;
    const tree = trees.get(episode) as Tree;
    tree.link = best.reason.why;
    tree.isCall = best.reason.isCall;
    parents.set(episode, best.parent);
    trees.get(best.parent)?.children.push(tree);
  }
  return [...trees.values()].filter(({ episode }) => !parents.has(episode));
}

/** Where each could explain the other, the stronger is the cause. */
function reasonFor(parent: Episode, episode: Episode): Reason | undefined {
  const reason = explains(parent, episode);
  return reason && explains(episode, parent) && byScores(strength(episode), strength(parent)) < 0 ? undefined : reason;
}

function merit({ parent, reason: { distance, onOneLine = false, isCall = false } }: Option): number[] {
  const isDoubtful =
    isMinor(parent) ||
    (has(parent.facts, "muchWork") && !matters(parent)) ||
    (parent.kind === "known" && parent.confidence === "low");
  return [
    Number(!isFading(parent)),
    Number(onOneLine && parent.kind === "known"),
    Number(isCall && distance === 0),
    Number(!isDoubtful),
    Number(onOneLine),
    -distance,
    ...strength(parent),
  ];
}

/** With thousands of failing workloads, comparing every pair would take too long, and most pairs cannot be linked. */
function parentIndex(episodes: readonly Episode[]): (episode: Episode) => readonly Episode[] {
  if (episodes.length <= FEW) return () => episodes;
  const isLocal = ({ workloads, breaks, explains }: Episode): boolean =>
    workloads.length > 0 && explains.length === 0 && breaks.every((name) => scopeOf(name) === "workload");
  const strongestFirst = sortByScores(episodes, strength);
  const wide = strongestFirst.filter((episode) => !isLocal(episode)).slice(0, FEW);
  const byWorkload = new Map<string, Episode[]>();
  for (const episode of strongestFirst) {
    for (const { name } of [...episode.workloads, ...(episode.workloads.length === 0 ? episode.subjects : [])]) {
      const own = byWorkload.get(name) ?? [];
      if (own.length < FEW) own.push(episode);
      byWorkload.set(name, own);
    }
  }
  return ({ workloads, peers, awaits }) => [
    ...wide,
    ...[...workloads, ...peers, ...awaits].flatMap(({ name }) => byWorkload.get(name) ?? []),
  ];
}
