/** Settles which of a line's candidates stand, once its writer and its peer's role are known. */

import { perPart } from "@k8slog/cluster";
import { isOrEmbeds, quotesOthers } from "../model/components.ts";
import type { Rule, Signature } from "../schema.ts";
import { isCode } from "./codes.ts";
import type { Candidate } from "./rule.ts";

export interface Circumstances {
  component: string | undefined;
  role: string | undefined;
  /** Every component that the writer might be: none for a stranger, and unset where nothing is known of it. */
  suspects?: readonly string[] | undefined;
}

/** What a condition counts for, against the characters of `contains`, in telling which rule is the more specific. */
const CONDITION_WEIGHT = 12;
/** A code or a field names one error more surely than a long phrase does. */
const EXACT_WEIGHT = 100;

/** At most one cause or noise, first, and then the symptoms that the line shows too. */
export function choose(candidates: readonly Candidate[], { component, role, suspects }: Circumstances): Candidate[] {
  const holding = candidates.filter(
    ({ signature, rule }) =>
      fitsWriter(signature.writer, suspects) &&
      (rule.component?.some((wanted) => isOrEmbeds(component, wanted)) ?? true) &&
      (rule.error?.peer?.includes(role ?? "") ?? true),
  );
  if (holding.length < 2) return holding;
  const ranked = holding
    .filter(({ signature }) => !holding.some((other) => refines(other.signature, signature)))
    .sort(
      (a, b) =>
        Number(a.signature.generic) - Number(b.signature.generic) ||
        weightOf(b.rule) - weightOf(a.rule) ||
        (a.signature.id < b.signature.id ? -1 : 1),
    );
  const winner = ranked.find(({ signature }) => signature.role !== "symptom");
  if (winner?.signature.role === "noise") return [surest(winner, ranked)];
  // Two rules about the line's one error would say the same thing twice.
  const symptoms = ranked.filter(
    ({ signature, rule }) => signature.role === "symptom" && !(rule.error && winner?.rule.error),
  );
  const specific = symptoms.filter(({ signature }) => !signature.generic);
  const shown = specific.length > 0 || winner ? specific : symptoms.slice(0, 1);
  const distinct = shown.filter(
    (each, index) => shown.findIndex(({ signature }) => signature === each.signature) === index,
  );
  return [...(winner ? [winner] : []), ...distinct].map((each) => surest(each, ranked));
}

/** A stored signature may name the other by an id that it had before. */
export function refines(a: Pick<Signature, "refines">, b: Pick<Signature, "id" | "aliases">): boolean {
  return a.refines.some((id) => id === b.id || b.aliases.includes(id));
}

function fitsWriter(usual: readonly string[], suspects: readonly string[] | undefined): boolean {
  if (usual.length === 0 || suspects === undefined) return true;
  return suspects.some((suspect) => quotesOthers(suspect) || usual.includes(suspect));
}

const weightOf = perPart((rule: Rule): number => {
  const conditions = [
    rule.pattern,
    rule.component,
    rule.reason,
    rule.error,
    rule.error?.peer,
    rule.scheduling,
    rule.flags,
  ];
  const exact = rule.fields || rule.contains?.every(isCode) ? EXACT_WEIGHT : 0;
  return (rule.contains?.join("").length ?? 0) + CONDITION_WEIGHT * conditions.filter(Boolean).length + exact;
});

/** Several rules of one signature may hold: their values add up, and a rule that lowers confidence yields to one that does not. */
function surest(candidate: Candidate, all: readonly Candidate[]): Candidate {
  const same = all.filter((each) => each.signature === candidate.signature);
  const sure =
    same.find((each) => each.rule.confidence === "high") ?? same.find((each) => each.rule.confidence === undefined);
  const { signature, rule } = sure ?? candidate;
  return { signature, rule, values: Object.assign({}, ...same.toReversed().map(({ values }) => values)) };
}
