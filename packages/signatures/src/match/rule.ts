/** Tests one rule against a message or a command line, and gathers the values it captures. */
import type { Rule, Signature } from "../schema.ts";
import { isCode, wordsPattern } from "./codes.ts";
import type { Message, Values } from "./message.ts";
import { type Found, regExp } from "./patterns.ts";
import { inEitherSpelling, searchablePart } from "./triggers.ts";

export interface SignatureRule {
  signature: Signature;
  rule: Rule;
}

/** A rule that holds as far as the line alone can tell. Its writer and its peer's role are checked at the end. */
export interface Candidate extends SignatureRule {
  values: Values;
}

const NO_GROUPS = {};

/** A rule made ready for many messages. */
export class RuleTest implements SignatureRule {
  /** In lower case, the shortest first: the longest is what called for the test, so it is nearly always there. */
  private readonly phrases: string[];
  /** The same, as far as they stand in a raw line. */
  private readonly searchable: string[];
  /** A code that stands alone in a rule must be a whole word: `E4012` is not in `E40125`. */
  private readonly wholeWords: string[];
  private readonly reasons: string[] | undefined;
  /** Rules come in many shapes, which are slow to read. This has one. */
  private readonly conditions: Pick<Rule, "flags" | "fields" | "error" | "scheduling" | "pattern" | "unless">;

  constructor(
    readonly signature: Signature,
    readonly rule: Rule,
  ) {
    const { contains = [], reason, flags, fields, error, scheduling, pattern, unless } = rule;
    this.phrases = contains.map((phrase) => phrase.toLowerCase()).sort((a, b) => a.length - b.length);
    this.searchable = this.phrases.map(searchablePart).map(inEitherSpelling);
    this.wholeWords = contains.every(isCode) ? contains.map((code) => wordsPattern([code])) : [];
    this.reasons = reason?.map((each) => each.toLowerCase());
    this.conditions = { flags, fields, error, scheduling, pattern, unless };
  }

  /** Whether a log's line, in lower case, has all the phrases of a rule for more than noise. */
  mayFit(line: string): boolean {
    return this.signature.role !== "noise" && !this.reasons && this.searchable.every((part) => line.includes(part));
  }

  /** `reason` is an event's, in lower case. */
  holds(message: Message, reason: string | undefined): Pick<Found, "groups"> | undefined {
    const { flags, fields, error, scheduling, pattern, unless } = this.conditions;
    const { text } = message;
    if (flags || (this.reasons && !this.reasons.includes(reason ?? ""))) return undefined;
    for (const phrase of this.phrases) if (!message.has(phrase)) return undefined;
    for (const word of this.wholeWords) if (!regExp(word).exec(text)) return undefined;
    if (fields && !fieldsFit(fields, message)) return undefined;
    if (error && !errorFits(error, message)) return undefined;
    if (scheduling && !regExp(scheduling).exec(message.scheduling?.reason ?? "")) return undefined;
    const found = pattern === undefined ? undefined : regExp(pattern).exec(text);
    if (found === null || (unless !== undefined && regExp(unless).exec(text))) return undefined;
    return found ?? NO_GROUPS;
  }

  match(message: Message, reason: string | undefined): Candidate | undefined {
    const found = this.holds(message, reason);
    if (!found) return undefined;
    const { error, scheduling } = this.conditions;
    const values: Values = {};
    addGroups(values, found.groups);
    addCaptures(values, this.signature, message.text);
    if (scheduling) addGroups(values, message.scheduling);
    if (error) addGroups(values, message.error?.values);
    return { signature: this.signature, rule: this.rule, values };
  }
}

export function matchFlags({ signature, rule }: SignatureRule, flags: Values, text: string): Candidate | undefined {
  if (!rule.flags || rule.flags.lacks?.some((flag) => Object.hasOwn(flags, flag))) return undefined;
  if (rule.contains?.some((phrase) => !text.toLowerCase().includes(phrase.toLowerCase()))) return undefined;
  if (rule.unless !== undefined && regExp(rule.unless).exec(text)) return undefined;
  const values: Values = {};
  for (const [flag, pattern] of Object.entries(rule.flags.has)) {
    const value = Object.hasOwn(flags, flag) ? flags[flag] : undefined;
    if (value === undefined || !regExp(pattern).exec(value)) return undefined;
    values[flagValueName(flag)] = value;
  }
  addCaptures(values, signature, text);
  return { signature, rule, values };
}

/** The part of the text that the value's pattern matched. Unset for a value that no pattern gave. */
export function spanOf({ signature, rule }: SignatureRule, name: string, text: string): [number, number] | undefined {
  for (const source of [rule.pattern ?? [], signature.capture].flat()) {
    const found = regExp(source).exec(text);
    const value = found?.groups?.[name]?.trim();
    if (!found || !value) continue;
    // A group in a lookaround lies outside the match.
    return found[0].includes(value) ? [found.index, found.index + found[0].length] : [0, text.length];
  }
  return undefined;
}

export function flagValueName(flag: string): string {
  return flag.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function fieldsFit(wanted: NonNullable<Rule["fields"]>, message: Message): boolean {
  return Object.entries(wanted).every(([name, values]) => {
    const found = message.field(name)?.toLowerCase();
    return values.some((value) => value.toLowerCase() === found);
  });
}

function errorFits(wanted: NonNullable<Rule["error"]>, message: Message): boolean {
  const { error } = message;
  if (error?.leafKind === undefined || !wanted.leaf.includes(error.leafKind)) return false;
  const { roleAsService, roleOtherwise } = error.peer;
  return wanted.peer?.some((role) => role === roleAsService || role === roleOtherwise) ?? true;
}

function addCaptures(values: Values, signature: Signature, text: string): void {
  for (const capture of signature.capture) addGroups(values, regExp(capture).exec(text)?.groups);
}

/** The first to give a value keeps it. */
function addGroups(values: Values, groups: Record<string, string | undefined> | undefined): void {
  for (const name in groups) {
    const value = groups[name]?.trim();
    if (value) values[name] ??= value;
  }
}
