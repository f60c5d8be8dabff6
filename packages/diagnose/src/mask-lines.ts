/** Masks some lines of a text, with as many of those around them as can tell what they are a part of. */
import { isDigit } from "@k8slog/parse/lines/line-shape";
import { maskSecrets } from "./mask.ts";
import { scrambledWords, withoutWords } from "./secrets/find.ts";
import { endOfEnvelopes } from "./secrets/layers.ts";
import { TELLING_PART } from "./secrets/names.ts";

/** A private key or a Secret's data begins no further than this from a line of it. */
export const SECRET_REACH = 200;
/** Masking makes several copies of a text, and a log may be far too long for that. */
const LINES_AT_ONCE = 5000;
/** A pair, such as a variable's name and value, takes up no more lines than this. */
const LINES_OF_A_PAIR = 4;
const EDGE_OF_A_BLOCK = /(?:PRIVATE|Static) KEY|Private-Lines|(?<!meta)data["']? ?[:=] ?\{? ?$/i;
const OPENS_TEXT = /: [|>][-+\d]{0,2} *$/;
/** Any other line may be one of many beneath a key: an argument in a list, or a row of a value. */
const HAS_KEY = /^\s*(?!- )\S.*:(?: |$)/;

/** Lines `from` up to `to`. */
export function maskLines(lines: readonly string[], from: number, to: number): string[] {
  const key = lines.findLastIndex((line, at) => at <= from && HAS_KEY.test(line));
  const [start, end] = [Math.max(0, key - LINES_OF_A_PAIR), to + LINES_OF_A_PAIR];
  const needsAll =
    lines.some((line, at) => EDGE_OF_A_BLOCK.test(line) || opensSecretText(lines, at)) || mayEcho(lines, from, to);
  const first = needsAll ? 0 : start;
  return maskSecrets(lines.slice(first, needsAll ? undefined : end).join("\n"))
    .split("\n")
    .slice(from - first, to - first);
}

/** The parts of one log. A secret that any line gives away is hidden in all the others, however far away. */
export function maskLog(parts: readonly (readonly string[])[]): string[][] {
  const secrets = new Set<string>();
  const masked = parts.map((lines) => {
    const shown: string[] = [];
    for (let from = 0; from < lines.length; from += LINES_AT_ONCE) {
      const start = Math.max(0, from - SECRET_REACH);
      const around = maskEveryLine(lines.slice(start, from + LINES_AT_ONCE + SECRET_REACH));
      shown.push(...around.slice(from - start, from - start + LINES_AT_ONCE));
    }
    for (const [at, line] of lines.entries()) {
      const left = shown[at] as string;
      if (left !== line) for (const word of scrambledWords(line)) if (!left.includes(word)) secrets.add(word);
    }
    return shown;
  });
  return secrets.size === 0 ? masked : masked.map((lines) => lines.map((line) => withoutWords(line, secrets)));
}

/** Of a run that says the same again and again, only the ends are searched, as long as they hide nothing. */
export function maskEveryLine(lines: readonly string[]): string[] {
  const repeats = repeatsIn(lines);
  const isWithinRun = (at: number): boolean =>
    Boolean(repeats[at - 1] && repeats[at] && repeats[at + 1] && repeats[at + 2]);
  const places = [...lines.keys()].filter((at) => !isWithinRun(at));
  const masked = maskSecrets(places.map((at) => lines[at]).join("\n")).split("\n");
  const shown = lines.slice();
  for (const [index, at] of places.entries()) shown[at] = masked[index] ?? "";
  const mayHideMore = places.some((at) => shown[at] !== lines[at] && (isWithinRun(at + 1) || isWithinRun(at - 1)));
  return mayHideMore ? maskSecrets(lines.join("\n")).split("\n") : shown;
}

/** For each line, whether it differs from the one before only in the digits of its headers. */
function repeatsIn(lines: readonly string[]): boolean[] {
  let end: number | undefined;
  return lines.map((line, at) => {
    const before = lines[at - 1] ?? "";
    if (line.length === before.length) end ??= endOfEnvelopes(before);
    if (line.length !== before.length || !isRepeat(line, before, end ?? 0)) end = undefined;
    return end !== undefined;
  });
}

function isRepeat(line: string, before: string, end: number): boolean {
  if (line.slice(end) !== before.slice(end)) return false;
  for (let at = 0; at < end; at += 1) {
    const code = line.charCodeAt(at);
    const other = before.charCodeAt(at);
    if (code !== other && !(isDigit(code) && isDigit(other))) return false;
  }
  return true;
}

/** These lines may repeat, without its name, a secret that another line names. */
function mayEcho(lines: readonly string[], from: number, to: number): boolean {
  const words = scrambledWords(lines.slice(from, to).join("\n"));
  return words.some((word) => lines.some((line, at) => (at < from || at >= to) && line.includes(word)));
}

function opensSecretText(lines: readonly string[], at: number): boolean {
  if (!OPENS_TEXT.test(lines[at] as string)) return false;
  return lines.slice(Math.max(0, at - LINES_OF_A_PAIR), at + 1).some((line) => line.search(TELLING_PART) >= 0);
}
