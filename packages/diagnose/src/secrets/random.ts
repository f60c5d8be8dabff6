/** Finds what no person reads and no id looks like: long random tokens, and text printed as a list of bytes. */

import { changeRate, wordShare } from "./looks.ts";
import { lastGroupOf, matchAt, matchesOf, type Span, spanOf } from "./span.ts";

const SHORTEST_TOKEN = 20;
/** Without both cases it may be a generated name, a ULID or a layer's link, all of which are shorter. */
const SHORTEST_IN_ONE_CASE = 32;

/** The places where the two patterns below are worth trying. */
const LONG_RUN = runOf(String.raw`[\w+/-]`, SHORTEST_TOKEN);
const LONG_WORD = runOf(String.raw`[A-Za-z\d]`, 12);
/** The letter of an escape is no part of what follows it. */
const RUN = /(?:(?<![\w+/\\-])|(?<=\\[nrt])|(?<=\\)(?![nrt]))[\w+/-]{20}[\w+/-]*={0,2}/y;
/** A generated password: shorter than a token, so it must stand alone and have digits and both cases. */
const LONE_WORD = /(?<![\w+/.%\\~-])(?=[a-zA-Z]{0,18}\d)[A-Za-z\d]{12,19}(?![\w+/-]|\.\w)/y;
const ACRONYM = /SHA\d|AES\d|TLSv|IPv[46]|[Xx]509|[Kk]8s|EC2|OAuth|NVMe/;
const AFTER_A_MENTION = /(?:passw(?:or)?d|passphrase|token|secret|credentials?|\bkey|\blogin)(?![a-z])[^\n]{0,60}\n?/gi;
const WORD_WITH_SIGNS = /(?<![\w.\\%-])[A-Za-z\d][A-Za-z\d!#$^&*@]{7,40}(?![\w/=%-]|[.:]\w)/g;
const PART = /[A-Za-z\d]+=*/g;
/** What comes before an id, a digest, a public key, or the generated end of an object's dotted name. */
const BEFORE_ID = [
  /(?:(?<![a-z])(?:u?u?id|kid|h1)|I[Dd]|UID)s?["']?[:= ]{1,20}\[?["']?$/,
  /(?:digest|hash|sum|fingerprint|etag|revision|version|nonce|serial|pub(?:lic)?[ _-]?key|sha\d{1,3}|md5|ssh-\w+|nistp\d+)["']?[:= ]{1,20}["']?$/i,
  /(?:\bsha\d{3}-|\bocid1\.[\w.-]*|[a-z]\.[a-z][a-z\d-]*-|\bcali[:-](?:[a-z]{2,3}-_?)?)$/,
];
const BYTES = /[[{(]((?:0x[\da-f]{1,2}|\d{2,3})(?:,? ?(?<=[, ])(?:0x[\da-f]{1,2}|\d{2,3})\b){7,4000})/g;

/** Written out, since V8 then steps over most of a text. With `{20}` it tries every character. */
function runOf(character: string, shortest: number): RegExp {
  return new RegExp(`${character.repeat(shortest)}${character}*`, "g");
}

export function randomTokens(text: string): Span[] {
  const found: Span[] = [];
  for (const { index } of matchesOf(LONG_RUN, text)) {
    const run = matchAt(RUN, text, index) ?? matchAt(RUN, text, index + 1);
    if (!run) continue;
    const token = /[A-Z]/.test(run[0]) && /[a-z]/.test(run[0]) ? inMixedCase(run[0]) : inOneCase(text, run);
    if (!token) continue;
    const start = run.index + token[0];
    if (!isId(text, start)) found.push([start, run.index + token[1]]);
  }
  for (const { index } of matchesOf(LONG_WORD, text)) {
    const word = matchAt(LONE_WORD, text, index);
    if (word && isGenerated(word[0]) && wordShare(word[0]) < 0.4 && !isId(text, word.index)) found.push(spanOf(word));
  }
  return found;
}

/** A sentence can tell of a credential in any number of ways, and then give it. */
export function mentionedSecrets(text: string): Span[] {
  const found: Span[] = [];
  for (const mention of matchesOf(AFTER_A_MENTION, text)) {
    const near = text.slice(mention.index, spanOf(mention)[1] + 50);
    for (const word of matchesOf(WORD_WITH_SIGNS, near)) {
      if (word.index > mention[0].length + 4) break;
      const isMadeUp = /\d/.test(word[0]) && (isGenerated(word[0]) || /[a-z].*[!#$^&*]|[!#$^&*].*[a-z]/.test(word[0]));
      if (isMadeUp && !isId(text, mention.index + word.index)) found.push(spanOf(word, mention.index));
    }
  }
  return found;
}

function isGenerated(word: string): boolean {
  return isNoise(word) && changeRate(word) >= 0.25 && !ACRONYM.test(word);
}

function isId(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - 60), start);
  return BEFORE_ID.some((pattern) => pattern.test(before));
}

/** Signs part base64 as they do a path or a name, so the parts are weighed, and the words at either end stay. */
function inMixedCase(run: string): Span | undefined {
  const odd = matchesOf(PART, run).filter(([part]) => !/^(?:[A-Z]?[a-z]{3,}\d?|v\d)$/.test(part));
  const [first, last] = [odd[0], odd.at(-1)];
  if (!first || !last) return undefined;
  const noise = odd
    .map(([part]) => part)
    .filter(isNoise)
    .join("");
  const span: Span = [first.index, spanOf(last)[1]];
  const isLong = noise.length >= SHORTEST_TOKEN || (noise.length >= 16 && noise.length >= run.length / 2);
  return isLong && changeRate(noise) >= (/\d/.test(noise) ? 0.15 : 0.25) ? span : undefined;
}

/** A device's code is mostly digits. */
function isNoise(part: string): boolean {
  return (
    /[A-Z]/.test(part) &&
    /[a-z]/.test(part) &&
    wordShare(part) < 0.55 &&
    part.replace(/\d/g, "").length > part.length / 2
  );
}

/** Hexadecimal is a digest or an id, and what is joined to other words is a part of a name. */
function inOneCase(text: string, run: RegExpExecArray): Span | undefined {
  const [token] = run;
  if (token.length < SHORTEST_IN_ONE_CASE || token.includes("-")) return undefined;
  const isAlone = text[run.index - 1] !== "." && !/^\.\w/.test(text.slice(spanOf(run)[1], spanOf(run)[1] + 2));
  const isRandom =
    /^[a-z\d]+=*$/i.test(token) && !/^(?:0x|[a-z]{1,4})?[\da-f]+$/i.test(token) && changeRate(token) > 0.15;
  return isAlone && isRandom ? [0, token.length] : undefined;
}

/** Go prints a `[]byte` as numbers. A list of CPUs or ids rises. */
export function printedBytes(text: string): Span[] {
  const found: Span[] = [];
  for (const match of matchesOf(BYTES, text)) {
    const list = match[1] as string;
    const bytes = list.split(/[, ]+/).map(Number);
    const isText = bytes.slice(0, -1).every((byte) => byte === 10 || (byte >= 32 && byte < 127));
    if (isText && bytes.some((byte, index) => byte < (bytes[index - 1] ?? 0))) found.push(lastGroupOf(match, list));
  }
  return found;
}
