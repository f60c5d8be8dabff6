/** Puts together what to say of one finding: its signature's words, the cases that fit, general advice, and the place. */
import { flatMap, perPart } from "@k8slog/cluster";
import type { Values } from "../match/message.ts";
import type { Case, Signature } from "../schema.ts";
import type { Origin } from "../steps/whole.ts";
import { type Fit, fitOf, type Situation } from "./cases.ts";
import { localised } from "./distributions.ts";
import { kindsOf, writerOf } from "./general.ts";
import { instructionIn } from "./instruction.ts";

export interface Advised {
  /** With the words and steps that fit. */
  signature: Signature;
  values: Values;
  origins: Origin[];
  /** A case has taken the signature's place. */
  isOtherCause: boolean;
}

type Steps = Pick<Case, "checks" | "fixes">;

/** What a finding's words and steps are made of, besides its signature. */
interface Recipe {
  cases: Case[];
  borrowed: Case[];
  told: Steps | undefined;
  distribution: string | undefined;
}

const TOLD = 'The message itself says: "{instruction}".';
const INSTRUCTIONS = {
  plain: { checks: [], fixes: [{ text: TOLD }] },
  disruptive: { checks: [], fixes: [{ text: TOLD, risk: "disruptive" }] },
} satisfies Record<string, Steps>;

/** Thousands of findings of one signature have the same few recipes, and share what is made of each. */
const madeOf = perPart((_: Signature): (Recipe & { made: Signature })[] => []);
const MOST_RECIPES = 50;

/** `isRoot`: nothing else explains the finding, so its reader has only these steps to go on. */
export function advise(situation: Situation, isRoot: boolean): Advised {
  const { signature, distribution } = situation;
  const fits = (signature.cases ?? []).map((each) => fitOf(each, situation)).filter((fit) => fit !== undefined);
  const other = fits.find((fit) => fit.case.title !== undefined);
  const cases = other ? [other] : fits;
  const general = isRoot && !other ? generalAdvice(situation) : [];
  const instruction =
    isRoot && signature.role !== "noise"
      ? instructionIn(situation.lines.slice(0, 1).concat(situation.following))
      : undefined;
  const origins = flatMap(cases.concat(general), (fit) => fit.origins);
  const values: Values = {};
  for (const { candidate } of origins.toReversed()) Object.assign(values, candidate?.values);
  Object.assign(values, situation.values, instruction && { instruction: instruction.words });
  const recipe = {
    cases: cases.map((fit) => fit.case),
    borrowed: general.map((fit) => fit.case),
    told: instruction && INSTRUCTIONS[instruction.risk ?? "plain"],
    distribution,
  };
  return { signature: fitted(signature, recipe), values, origins, isOtherCause: other !== undefined };
}

function fitted(signature: Signature, recipe: Recipe): Signature {
  const known = madeOf(signature);
  const same = known.find(
    ({ cases, borrowed, told, distribution }) =>
      areSame(cases, recipe.cases) &&
      areSame(borrowed, recipe.borrowed) &&
      told === recipe.told &&
      distribution === recipe.distribution,
  );
  if (same) return same.made;
  const made = make(signature, recipe);
  if (known.push({ ...recipe, made }) > MOST_RECIPES) known.shift();
  return made;
}

function areSame(a: readonly Case[], b: readonly Case[]): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

function make(signature: Signature, { cases, borrowed, told: instruction, distribution }: Recipe): Signature {
  const title = cases[0]?.title;
  const own = title === undefined ? [...cases, signature] : cases;
  const told = instruction ? [instruction] : [];
  const parts = isInferred(signature)
    ? [...told, ...inTurn(borrowed), ...own]
    : signature.role === "symptom"
      ? [...told, ...inTurn([joined(own), ...borrowed])]
      : [...own, ...told, ...borrowed];
  return {
    ...signature,
    title: title ?? signature.title,
    explanation: own.flatMap(({ explanation }) => explanation ?? []).join(" "),
    ...localised(joined(parts), distribution),
  };
}

function isInferred({ id }: Signature): boolean {
  return id.startsWith("inferred/");
}

/** The less a signature knows of the fault, the more is taken from the error's kind and its writer. */
function generalAdvice(situation: Situation): Fit[] {
  const { signature } = situation;
  if (signature.role === "noise" || !(signature.generic || signature.role === "symptom")) return [];
  const writer = writerOf(situation);
  // A symptom that is itself a kind of error has said all that its kind can.
  const isOpen = signature.role === "symptom" && !signature.match.some(({ error }) => error);
  const [first, second] = isInferred(signature)
    ? kindsOf(situation, "following")
    : isOpen
      ? kindsOf(situation, "line").slice(0, 1)
      : [];
  return [first, writer, second].filter((fit) => fit !== undefined);
}

function joined(parts: readonly Steps[]): Steps {
  return { checks: parts.flatMap(({ checks }) => checks), fixes: parts.flatMap(({ fixes }) => fixes) };
}

/** Each one's first step, and then each one's others, since a reader sees only the first few. */
function inTurn(parts: readonly Steps[]): Steps[] {
  const slice = (from: number, to?: number): Steps[] =>
    parts.map(({ checks, fixes }) => ({ checks: checks.slice(from, to), fixes: fixes.slice(from, to) }));
  return [...slice(0, 1), ...slice(1)];
}
