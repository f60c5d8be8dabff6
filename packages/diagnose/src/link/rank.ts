/** Orders causes by their impact. How often a line was printed, and at which level, never counts. */

import { distinctEntities, flatMap } from "@k8slog/cluster";
import { dependantsOf } from "@k8slog/signatures";
import { sortByScores } from "../collections.ts";
import {
  CONFIDENCES,
  descendants,
  type Episode,
  isBareState,
  isLead,
  isMinor,
  membersOf,
  SEVERITIES,
  stepsOf,
  type Tree,
} from "../episodes/episode.ts";
import { impactFacts, isWhole } from "../judge/matters.ts";
import { has } from "../judge/weights.ts";

const TELLING_STEPS = 4;
/** A fault that has so many times more workloads down comes first, however little is known of it. */
const WIDER = 3;

/** A signature's cause, then a program's unexplained last words, then a bare effect, then a mere lead. */
function standing({ kind, fatal }: Episode): number {
  return kind === "known" ? 3 : kind === "symptom" ? 1 : fatal ? 2 : 0;
}

function depth({ breaks }: Episode): number {
  return breaks.reduce((most, name) => Math.max(most, dependantsOf(name)), 0);
}

/** Which of two faults that could each explain the other is the cause. */
export function strength(episode: Episode): number[] {
  const { signature } = episode;
  const kind = isLead(episode) ? 1.5 : standing(episode);
  const standsAlone = episode.kind === "known" && signature.explainedBy.length === 0;
  return [
    kind,
    Number(standsAlone),
    Number(!signature.generic),
    Number(signature.course !== "transient"),
    depth(episode),
    CONFIDENCES.indexOf(episode.confidence),
  ];
}

/** A lesser fault that explains a grave one is grave. */
export function severityOf(tree: Tree): number {
  const own = SEVERITIES.indexOf(tree.episode.signature.severity);
  return isMinor(tree.episode)
    ? Math.max(own, ...descendants(tree).map(({ signature }) => SEVERITIES.indexOf(signature.severity)))
    : own;
}

/** Not shown to be over, but quiet for longer than it should be. */
export function isFading({ facts, wordings }: Episode): boolean {
  return has(facts, "stale", "longSilence") || (wordings[0]?.from === "event" && has(facts, "silence"));
}

/** 2 where it is seen to be down, or too little is seen to doubt that. 1 where it is Ready and its callers suffer. */
function downness(episode: Episode): number {
  const facts = impactFacts(episode);
  // Whole clusters run for months with some resource that is not ready.
  if (has(facts, "early") || (isBareState(episode.signature) && isWhole(episode))) return 0;
  if (has(facts, "writerWell")) return Number(has(facts, "down"));
  const persists = has(facts, "persistent", "damage") && !has(facts, "seenWorking", "bystander");
  return has(facts, "down") || !isWhole(episode) || persists ? 2 : 0;
}

function scores(tree: Tree): number[] {
  const { episode } = tree;
  const beneath = descendants(tree);
  const severity = severityOf(tree);
  const members = membersOf(tree);
  const breadth = distinctEntities(
    flatMap(members, ({ facts, workloads }) => (has(facts, "down") ? workloads : [])),
  ).length;
  const isGrave = episode.fatal || beneath.length > 0 || episode.signature.severity === "critical";
  return [
    Number(severity >= SEVERITIES.indexOf("error")),
    members.reduce((most, member) => Math.max(most, downness(member)), 0),
    Math.floor(Math.log(Math.max(1, breadth)) / Math.log(WIDER)),
    episode.kind === "inferred" && beneath.length > 0 ? 2 : standing(episode),
    Number(!isFading(episode)),
    Number(!isMinor(episode)),
    Number(!has(episode.facts, "allAlong")),
    Number(!has(episode.facts, "writerWell")),
    Number(episode.confidence !== "low"),
    Number(isGrave),
    severity,
    depth(episode),
    breadth,
    Number(stepsOf(episode) >= TELLING_STEPS),
    new Set(beneath.map(({ signature }) => signature.id)).size,
    ...strength(episode),
  ];
}

export function rank(trees: readonly Tree[]): Tree[] {
  return sortByScores(trees, scores);
}
