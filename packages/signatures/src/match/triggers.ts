/** Works out which phrases call for a closer look at a line, and what each of them may mean. The result is plain data. */
import { SCHEDULER_PHRASE } from "@k8slog/parse/message/phrases";
import { cluePhrases, statePhrases } from "../model/components.ts";
import { LAST_WORDS } from "../model/endings.ts";
import { leafPhrases } from "../model/peers.ts";
import { FIRST_WORDS, proofPhrases } from "../model/recovery.ts";
import { RANGE_PHRASES } from "../model/service-ranges.ts";
import { type PackedList, packList } from "../packed-list.ts";
import type { Rule, Signature } from "../schema.ts";
import { isCode, wordsPattern } from "./codes.ts";
import { indexPhrases, type PhraseTable, SHORTEST_INDEXED } from "./phrase-table.ts";

/** A signature's place in the catalogue, and a rule's place in it. */
export type RuleRef = [signature: number, rule: number];
/** A rule that may match, or a phrase that matters in itself: a recovery, last words, a clue, the service range's flag. */
export type Meaning = RuleRef | string;

export interface Triggers {
  table: PhraseTable;
  /** For each of the table's phrases: its `Meaning[]`, and 1 if only noise signatures have it. */
  meanings: PackedList;
  harmless: Uint8Array;
  tooShort: [phrase: string, meanings: Meaning[]][];
  /** Finds the codes and field values that are too short for the table, as a RegExp's source, and the rules with those. */
  short: { source: string; rules: RuleRef[] };
  /** Rules that look at an event's reason or at flags alone. */
  others: RuleRef[];
  /** The signals that only tell who wrote a log, which once is enough for. */
  clues: string[];
}

/** Loggers escape these characters in different ways, so the filter cannot look for them. */
const ESCAPABLE = /["\\<>&\t\n]/;

function longest(texts: readonly string[]): string {
  return texts.reduce((best, text) => (text.length > best.length ? text : best));
}

/** The longest part of a phrase that stands in a raw line exactly as it does in plain text. */
export function searchablePart(phrase: string): string {
  return longest(phrase.split(ESCAPABLE));
}

/** Rules see the members of JSON as ` key="value"`. A part that may be such a key stands in the raw line as `"key":`. */
function asJsonKey(part: string): string {
  return part.replace(/^ /, '"').replace(/=$/, '":');
}

/** What a part has in common with its spelling in JSON. */
export function inEitherSpelling(part: string): string {
  return part.replace(/^ |=$/g, "");
}

/** A rule can match only a line that holds one of these. */
function phrasesOf({ contains, error, scheduling, flags }: Rule): string[] {
  if (flags) return [];
  if (contains?.length) return [longest(contains.map(searchablePart))];
  if (error) return error.leaf.flatMap(leafPhrases).map(searchablePart);
  return scheduling ? [SCHEDULER_PHRASE] : [];
}

/** The same for a rule that has no phrase long enough for the table. */
function shortWordsOf({ contains = [], fields = {}, flags }: Rule): string[] {
  if (flags || contains.some((phrase) => searchablePart(phrase).length >= SHORTEST_INDEXED)) return [];
  const codes = contains.filter(isCode).slice(0, 1);
  return codes.length > 0 ? codes : (Object.values(fields)[0] ?? []).map(searchablePart);
}

export function collectTriggers(signatures: readonly Signature[]): Triggers {
  const byPhrase = new Map<string, Meaning[]>();
  const others: RuleRef[] = [];
  const short: { words: string[]; rule: RuleRef }[] = [];
  const add = (phrase: string, meaning: Meaning): void => {
    for (const spelling of new Set([phrase, asJsonKey(phrase)]))
      byPhrase.set(spelling, [...(byPhrase.get(spelling) ?? []), meaning]);
  };
  for (const [place, { match }] of signatures.entries()) {
    for (const [index, rule] of match.entries()) {
      const words = shortWordsOf(rule);
      if (words.length > 0) short.push({ words, rule: [place, index] });
      const phrases = words.length > 0 ? [] : phrasesOf(rule);
      if (phrases.length + words.length === 0) others.push([place, index]);
      for (const phrase of phrases) add(phrase, [place, index]);
    }
  }
  const recoveries = [...signatures.flatMap(({ recoveredBy }) => recoveredBy), ...proofPhrases()];
  const signals = new Set([...recoveries, ...statePhrases(), ...RANGE_PHRASES, ...FIRST_WORDS, ...LAST_WORDS]);
  const clues = [...new Set(cluePhrases())].filter((clue) => !signals.has(clue));
  for (const signal of [...signals, ...clues]) add(searchablePart(signal), signal);
  const indexed = [...byPhrase].filter(([phrase]) => phrase.length >= SHORTEST_INDEXED);
  return {
    table: indexPhrases(indexed.map(([phrase]) => phrase)),
    meanings: packList(indexed.map(([, meanings]) => meanings)),
    harmless: Uint8Array.from(indexed, ([, meanings]) =>
      Number(meanings.every((each) => typeof each !== "string" && signatures[each[0]]?.role === "noise")),
    ),
    tooShort: [...byPhrase].filter(([phrase]) => phrase.length < SHORTEST_INDEXED),
    short: { source: wordsPattern(short.flatMap(({ words }) => words)), rules: short.map(({ rule }) => rule) },
    others,
    clues,
  };
}
