/** Writes episodes as findings: fills in the words and steps that fit each, and masks secrets. */

import { distinctEntities, perPart, refOf } from "@k8slog/cluster";
import {
  advise,
  distinguishers,
  fillSteps,
  fillText,
  type Origin,
  placeholdersOf,
  type Signature,
  scopeOf,
  type Values,
} from "@k8slog/signatures";
import { isHeld } from "./advice/held.ts";
import type { Setting } from "./advice/setting.ts";
import { type Episode, SEVERITIES, type Tree } from "./episodes/episode.ts";
import { masked } from "./evidence.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { readUnknownError } from "./infer/unknown-error.ts";
import { severityOf } from "./link/rank.ts";
import { maskerOfPieces } from "./mask.ts";
import type { Finding, Step, Subject } from "./report.ts";

type Mask = (piece: string) => string;

interface Advice extends Pick<Finding, "title" | "explanation" | "values" | "checks" | "fixes"> {
  signature: Signature;
  mask: Mask;
}

const LONGEST_VALUE = 500;
const MOST_SUBJECTS = 500;
/** In one list, only so many findings of a signature are advised on, and so many of its effects. Nobody reads more. */
const MOST_IN_FULL = 300;
const IN_BRIEF = `One of over ${MOST_IN_FULL} of its kind, given in brief. Filter by its pod, namespace or node for the rest.`;

/** Presents the findings of one list, from the first to the last. */
export class Presenter {
  /** How many there have been of each signature. */
  readonly #roots = new Map<Signature, number>();
  readonly #effects = new Map<Signature, number>();

  constructor(private readonly setting: Setting) {}

  root(tree: Tree, why: (tree: Tree) => string = () => ""): Finding {
    const finding = this.#present(tree, true, why);
    finding.severity = SEVERITIES[severityOf(tree)] ?? finding.severity;
    return finding;
  }

  #present(tree: Tree, isRoot: boolean, why: (tree: Tree) => string | undefined): Finding {
    const { episode } = tree;
    const isBrief = this.#isOneOfMany(episode, isRoot);
    const advice = isBrief ? inBrief(episode) : inFull(episode, isRoot, this.setting);
    const { mask, signature } = advice;
    // Field by field, since they are printed in this order and some may be left out.
    const finding = {
      id: signature.id,
      fingerprint: fingerprintOf(signature, tellingValues(episode, mask)),
      kind: episode.kind,
      title: advice.title,
      explanation: advice.explanation,
      values: advice.values,
      severity: signature.severity,
      confidence: episode.confidence,
      count: episode.count,
    } as Finding;
    if (episode.firstSeen !== undefined) {
      finding.firstSeen = episode.firstSeen;
      finding.lastSeen = episode.lastSeen;
    }
    finding.subjects = subjectsOf(episode, mask);
    finding.evidence = (isBrief ? episode.evidence.slice(0, 1) : episode.evidence).map(masked);
    finding.symptoms = tree.children.map((child) => this.#present(child, false, linkOf));
    finding.checks = advice.checks;
    finding.fixes = advice.fixes;
    finding.references = isBrief ? [] : signature.references.slice();
    if (signature.runbook && !isBrief) finding.runbook = signature.runbook;
    const reasoning = isBrief ? undefined : why(tree);
    if (reasoning) finding.reasoning = mask(reasoning);
    if (isBrief) finding.brief = true;
    return finding;
  }

  /** Unknown errors are not of one kind, and nor is a finding that a case calls by another name. */
  #isOneOfMany(episode: Episode, isRoot: boolean): boolean {
    const { signature, kind } = episode;
    const counts = isRoot ? this.#roots : this.#effects;
    const count = (counts.get(signature) ?? 0) + 1;
    counts.set(signature, count);
    if (count <= MOST_IN_FULL || kind === "inferred") return false;
    return !(mayBeOtherCause(signature) && advise(this.setting.situationOf(episode, false), false).isOtherCause);
  }
}

function linkOf({ link }: Tree): string | undefined {
  return link;
}

function mayBeOtherCause({ cases }: Signature): boolean {
  return cases?.some(({ title }) => title !== undefined) === true;
}

function inFull(episode: Episode, isRoot: boolean, setting: Setting): Advice {
  const advised = advise(setting.situationOf(episode, isRoot), isRoot);
  const { signature } = advised;
  const mask = maskerOfPieces(originsOf(episode).concat(advised.origins.map(({ text }) => text)));
  const all = Object.assign(setting.blanksOf(episode), advised.values);
  const values = shownValues(all, signature, episode, mask);
  // Blanks come from other lines, so they serve the steps alone.
  const stated = Object.fromEntries(Object.entries(values).filter(([name]) => Object.hasOwn(advised.values, name)));
  const title = fillText(signature.title, stated);
  const explanation = fillText(signature.explanation, stated);
  const ending = isRoot && !advised.isOtherCause ? innermostError({ title, explanation, values }, episode) : undefined;
  const origins = wordingsOf(episode).concat(advised.origins);
  const { checks, fixes } = fillSteps({ signature, values: all, shown: values, origins });
  return {
    signature,
    mask,
    title,
    explanation: ending === undefined ? explanation : withEnding(explanation, mask(ending), episode),
    values,
    checks: distinct(checks).filter(({ command }) => !command || !isHeld(command, episode.node, setting)),
    fixes: distinct(fixes),
  };
}

function inBrief(episode: Episode): Advice {
  const { signature } = episode;
  const mask = maskerOfPieces(originsOf(episode));
  const values = shownValues(episode.values, signature, episode, mask);
  return {
    signature,
    mask,
    title: fillText(signature.title, values),
    explanation: IN_BRIEF,
    values,
    checks: [],
    fixes: [],
  };
}

/** Those that its words and steps use, and those of its own lines. */
function shownValues(all: Values, signature: Signature, episode: Episode, mask: Mask): Values {
  const { names, capturesNode } = usesOf(signature);
  const values: Values = {};
  for (const name in all) {
    const isOwn = Object.hasOwn(episode.values, name) && (name !== "node" || capturesNode);
    if (isOwn || names.has(name)) values[name] = shown(all[name] as string, mask);
  }
  return values;
}

function shown(value: string, mask: Mask): string {
  return mask(value).slice(0, LONGEST_VALUE);
}

function tellingValues({ signature, values }: Episode, mask: Mask): Values {
  const telling: Values = {};
  for (const name of distinguishers(signature)) telling[name] = shown(values[name] ?? "", mask);
  return telling;
}

function withEnding(explanation: string, ending: string, { kind }: Episode): string {
  return (kind === "symptom" ? [ending, explanation] : [explanation, ending]).filter(Boolean).join(" ");
}

const usesOf = perPart((signature: Signature) => ({
  names: new Set(textsOf(signature).flatMap((text) => placeholdersOf(text).map(({ name }) => name))),
  capturesNode: capturesNode(signature),
}));

/** The texts that its values were taken from. */
function originsOf({ wordings, evidence }: Episode): string[] {
  return [wordings[0]?.written ?? ""].concat(evidence.map(({ text }) => text));
}

function textsOf({ title, explanation, checks, fixes }: Signature): string[] {
  return [title, explanation, ...[...checks, ...fixes].flatMap(({ text, command = "" }) => [text, command])];
}

/** Not every view of a log prints the host, so the node is a subject, and a value only where the signature uses it. */
function capturesNode({ capture, match }: Signature): boolean {
  return [...capture, ...match.map(({ pattern = "" }) => pattern)].some((source) => source.includes("<node>"));
}

function wordingsOf({ signature, wordings }: Episode): Origin[] {
  return wordings.map(({ text, candidates }) => ({
    text,
    candidate: candidates.find((candidate) => candidate.signature === signature),
  }));
}

/** Advice from several sources may name one command twice. */
function distinct(steps: readonly Step[]): Step[] {
  const keys = steps.map(({ text, command }) => command ?? text);
  return steps.filter((_, index) => keys.indexOf(keys[index] as string) === index);
}

function subjectsOf({ subjects, node, signature, breaks }: Episode, mask: Mask): Subject[] {
  const objects = subjects.slice(0, MOST_SUBJECTS);
  const nodes: Subject[] = node === undefined ? [] : [{ kind: "Node", name: node }];
  const nodeIsAtFault =
    !signature.subject &&
    breaks[0] !== undefined &&
    scopeOf(breaks[0]) === "node" &&
    signature.breaks[0] !== "reporter";
  return distinctEntities(nodeIsAtFault ? nodes.concat(objects) : objects.concat(nodes)).map(
    ({ kind, name, namespace }) => refOf({ kind, name: mask(name), namespace }),
  );
}

/** A line often goes on past the words that its signature knows, and its end is what tells this incident from others. */
function innermostError(
  { title, explanation, values }: Pick<Finding, "title" | "explanation" | "values">,
  { signature, kind, wordings: [wording] }: Episode,
): string | undefined {
  if (!wording || wording.from === "command" || signature.role === "noise" || values.leaf !== undefined)
    return undefined;
  const error = readUnknownError(wording);
  if (error.depth < 2) return undefined;
  const end = error.leaf.slice(-20).toLowerCase();
  const isBroad = signature.generic || kind === "symptom";
  const isKnown =
    !isBroad && (values.reasons !== undefined || endsOfPhrases(signature).some((own) => end.endsWith(own)));
  if (isKnown || `${title} ${explanation}`.toLowerCase().includes(end)) return undefined;
  const meaning = isBroad && error.meaning;
  return `The line ends in "${error.leaf}"${meaning ? `, which usually means that ${meaning}` : ""}.`;
}

const endsOfPhrases = perPart(({ match }: Signature) =>
  match.flatMap(({ contains = [] }) => contains).map((phrase) => phrase.slice(-20).toLowerCase()),
);
