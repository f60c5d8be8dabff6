/** Finds what a message itself tells its reader to do. */
import { effectOfCommand, effectOfWords, worstOf } from "../steps/effects.ts";

const VERB =
  "run|use|try|set|add|enable|disable|specify|provide|pass|install|upgrade|update|check|verify|ensure|make sure|consider|increase|configure|create|grant|re-?run|remove|delete|restart|switch|change|choose|define|wait|rebuild";
/** It changes no match. Without it, V8 compiles the verbs again for each way of reaching them. */
const JOIN = "(?=[,a-z])";
const OPENINGS = [
  `(?:please|you (?:must|need to|should|may need to|might need to|may want to|can|could|have to)) (?:[a-z]+ )?${JOIN}(?:${VERB})`,
  "(?:hint|suggestion|tip|workaround|solution|remediation|action required) ?:",
  String.raw`to (?:fix|resolve|solve|avoid|enable|disable|allow|ignore|override|proceed|continue|use) [^.]{3,80}?${JOIN}(?:,|\b(?:must|${VERB})\b)`,
  "did you (?:mean|forget)|(?:have|did) you (?:run|set|install|enabl)[a-z]*|make sure|ensure that",
];
const OPENING = String.raw`(?<![\w-])(?:${OPENINGS.join("|")})`;
/** A bare verb opens an instruction only after a sentence: in an error's steps it names what failed. */
const BARE = String.raw`(?<=[a-z)'"][.;!?] +|\(| - )(?:${VERB})|(?<=, )(?:use|try|set|specify|consider|make sure)`;
/** These two look at lower case: ignoring case would treble the time that they take to compile. */
const START = new RegExp(
  String.raw`(?:${OPENING}|${BARE})(?= (?!\w+ (?:failed|error|is at)|failed|error|to |by |of ))`,
);
const START_BENEATH = new RegExp(`${OPENING}(?= )`);
const END = /[.?!](?= +[A-Z]|\s*$|")|" +[\w.]+=|", ?"|"\}|\n|$/;
/** Words that lead nowhere. */
const EMPTY =
  /\b(?:try again|retry|--help|-h\b|for (?:more|further|additional) (?:info|detail|help)|for (?:usage|details|help)|(?:report|file|open) (?:an? |this )|contact|(?:the |your )?logs?\b|stack trace|--v=|is deprecated|latest version and)/i;
/** Any program can write any line, so one that says to fetch and run something is not passed on. */
const RUNS_ANYTHING = /\|\s*(?:sudo )?\w*sh\b|\$\(|\b(?:curl|wget|eval|base64)\b/;
const LENGTH = { least: 15, most: 280 };

/**
 * `texts` are a message and the lines beneath it. An instruction that would have a file or an object destroyed is left to
 * the signatures, whose steps are guarded.
 */
export function instructionIn(texts: readonly string[]): { words: string; risk?: "disruptive" } | undefined {
  for (const [index, text] of texts.entries()) {
    // Only the dotted capital I grows in lower case.
    const start = text
      .replaceAll("İ", "ı")
      .toLowerCase()
      .search(index === 0 ? START : START_BENEATH);
    if (start < 0) continue;
    const rest = text.slice(start);
    const cut = rest.slice(0, rest.search(END)).trim();
    // The quote that closes a logger's field is no part of it.
    const sentence = cut.split('"').length % 2 === 0 ? cut.replace(/"$/, "") : cut;
    const words = text[start - 1] === "(" ? sentence.replace(/\)[^)]*$/, "") : sentence;
    if (words.length < LENGTH.least || words.length > LENGTH.most) continue;
    const commands = [...words.matchAll(/(?<=^|\s)(['"`])(.+?)\1|\brun:? ([^'"`].*)/gi)];
    const effect = worstOf([
      effectOfWords(words),
      ...commands.map(([, , quoted, bare]) => effectOfCommand(quoted ?? bare ?? "")),
    ]);
    if (EMPTY.test(words) || RUNS_ANYTHING.test(words) || effect === "destructive") continue;
    if (/\b(?:delete|remove|rm)\b.* ['"`]?[/~]/i.test(words)) continue;
    return { words, ...(effect === "disruptive" && { risk: effect }) };
  }
  return undefined;
}
