/** Finds the signatures that a message may match, and the signals that it holds. */
import { type CommandRecord, detached, hasMiddle, middlePieces, plainText } from "@k8slog/parse";
import { Unpacker } from "../packed-list.ts";
import type { Rule, Signature } from "../schema.ts";
import { ErrorReader, Message } from "./message.ts";
import { NextWord } from "./next-word.ts";
import { type PhraseSearch, phraseSearch } from "./phrase-search.ts";
import { type Candidate, matchFlags, RuleTest, type SignatureRule } from "./rule.ts";
import type { Meaning, RuleRef, Triggers } from "./triggers.ts";

export interface Reading {
  message: Message;
  candidates: Candidate[];
  signals: string[];
}

export interface Glance {
  candidates: readonly SignatureRule[];
  signals: readonly string[];
}

type Test = RuleTest | { signal: string; lower: string };

/** The flags that a cut command line lacks may be in the part that is missing. */
const CUT_SHORT = /(\.\.\.|…|>|\+)$/;

export class Matcher {
  private readonly search: PhraseSearch;
  private readonly meanings: Unpacker<Meaning[]>;
  private readonly tests = new Map<Meaning[], Test[]>();
  /** Only users' signatures have words too short for the search. */
  private readonly shortWords: RegExp | undefined;
  /** The phrases that are too short for it, less the signs that they start with, which are slow to look for. */
  private readonly tooShort: NextWord[];

  constructor(
    private readonly triggers: Triggers,
    private readonly signatureAt: (place: number) => Signature,
  ) {
    this.search = phraseSearch(triggers.table);
    this.meanings = new Unpacker(triggers.meanings);
    this.tooShort = triggers.tooShort.map(([phrase]) => new NextWord(phrase.replace(/^\W+(?=\w)/, "")));
    this.shortWords = triggers.short.rules.length > 0 ? new RegExp(triggers.short.source, "i") : undefined;
  }

  /** For the info lines of long logs, where noise is not worth stopping for, nor a clue that the log has given already. */
  mayMatter(text: string, from: number, to: number, known?: ReadonlySet<string>): boolean {
    const phrases = this.search(text, from, to);
    if (phrases.length > 0 && this.anyMayMatter(phrases, text.slice(from, to), known)) return true;
    const { tooShort } = this;
    for (let at = 0; at < tooShort.length; at += 1) if (tooShort[at]?.isIn(text, from, to)) return true;
    return this.shortWords?.test(text.slice(from, to)) === true;
  }

  private anyMayMatter(phrases: readonly number[], line: string, known: ReadonlySet<string> | undefined): boolean {
    const { harmless, clues } = this.triggers;
    let lower: string | undefined;
    for (const phrase of phrases) {
      if (harmless[phrase]) continue;
      for (const test of this.testsOf(this.meanings.at(phrase))) {
        if (test instanceof RuleTest) {
          lower ??= line.toLowerCase();
          if (test.mayFit(lower)) return true;
        } else if (!known?.has(test.signal) || !clues.includes(test.signal)) return true;
      }
    }
    return false;
  }

  /** `reason` is an event's. `errors` holds one run's cache and budget. */
  read(format: string, written: string, errors: ErrorReader, reason?: string): Reading {
    const ends = this.readPiece(format, written, errors, reason);
    if (!hasMiddle(written) || namesFault(ends)) return ends;
    for (const piece of middlePieces(written)) {
      const reading = this.readPiece(format, piece, errors, reason);
      if (namesFault(reading)) return reading;
    }
    return ends;
  }

  private readPiece(format: string, written: string, errors: ErrorReader, reason?: string): Reading {
    const message = new Message(plainText(written), format, written, errors);
    const reading: Reading = { message, candidates: [], signals: [] };
    const lowerReason = reason?.toLowerCase();
    for (const tests of this.testsFor(message.text, reason))
      for (const test of tests) apply(test, reading, lowerReason);
    return reading;
  }

  /** What `read` would find in an event, less the values. Unset for one so long that it is read in pieces. */
  glance(written: string, errors: ErrorReader, reason: string): Glance | undefined {
    if (hasMiddle(written)) return undefined;
    const message = new Message(plainText(written), "event", written, errors);
    const lowerReason = reason.toLowerCase();
    const candidates: SignatureRule[] = [];
    const signals: string[] = [];
    for (const tests of this.testsFor(message.text, reason)) {
      for (const test of tests) {
        if (!(test instanceof RuleTest)) {
          if (message.has(test.lower)) signals.push(test.signal);
        } else if (test.holds(message, lowerReason) && !candidates.some(({ rule }) => rule === test.rule))
          candidates.push(test);
      }
    }
    return { candidates, signals };
  }

  private testsFor(text: string, reason: string | undefined): Test[][] {
    const called: Test[][] = [];
    const call = (meanings: Meaning[]): void => {
      const tests = this.testsOf(meanings);
      if (!called.includes(tests)) called.push(tests);
    };
    if (reason !== undefined) call(this.triggers.others);
    for (const phrase of this.search(text, 0, text.length)) call(this.meanings.at(phrase));
    for (const [phrase, meanings] of this.triggers.tooShort) if (text.includes(phrase)) call(meanings);
    if (this.shortWords?.test(text)) call(this.triggers.short.rules);
    return called;
  }

  private testsOf(meanings: Meaning[]): Test[] {
    let tests = this.tests.get(meanings);
    if (!tests) {
      tests = meanings.map((each) =>
        typeof each === "string" ? { signal: each, lower: each.toLowerCase() } : this.ruleAt(each),
      );
      this.tests.set(meanings, tests);
    }
    return tests;
  }

  /** Only `flags` rules see a command: what someone greps for is not evidence. */
  readCommand({ flags, text }: CommandRecord): Reading {
    const message = new Message(detached(text), "command", "", new ErrorReader());
    const rules = CUT_SHORT.test(text.trimEnd()) ? [] : this.triggers.others;
    return {
      message,
      candidates: rules.flatMap((rule) => matchFlags(this.ruleAt(rule), flags, text) ?? []),
      signals: [],
    };
  }

  private ruleAt([place, index]: RuleRef): RuleTest {
    const signature = this.signatureAt(place);
    return new RuleTest(signature, signature.match[index] as Rule);
  }
}

function apply(test: Test, { message, candidates, signals }: Reading, reason: string | undefined): void {
  if (!(test instanceof RuleTest)) {
    if (message.has(test.lower)) signals.push(test.signal);
    return;
  }
  for (const { rule } of candidates) if (rule === test.rule) return;
  const candidate = test.match(message, reason);
  if (candidate) candidates.push(candidate);
}

function namesFault({ candidates }: Reading): boolean {
  return candidates.some(({ signature }) => signature.role !== "noise");
}
