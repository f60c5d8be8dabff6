/** Finds the value that belongs to a credential's name, however the pair is written. */
import { linesBeneath } from "./indented.ts";
import { type Link, linkOf } from "./links.ts";
import { couldBeMadeUp, looksMadeUp, standsForSecret } from "./looks.ts";
import { type Credential, credentialNamed, TELLING_PART } from "./names.ts";
import { endOfLine, matchAt, type Span } from "./span.ts";
import { END_OF_WORD, type Value, valueAt } from "./values.ts";

const LONGEST_NAME = 100;
/** A value is judged by its start, and read to its end only if it is a secret. */
const JUDGED = 300;

const IN_A_NAME = /[\w.-]/;
const OPENS_BLOCK = /(?:[|>][-+\d]{0,2})?[ \r]{0,9}\n/y;
const BEFORE_LONE_VALUE = /["']?[ \r]?\n[ \t]{0,80}(?:- |(value: ))?(?=[^\s:]{1,300}\r?(?:\n|$))/y;
const BEFORE_NEXT_ITEM = /["'], ?(?=["'])/y;
/** What is public in a credential: the scheme of a header, the id of a bootstrap token, the CA's hash in a k3s token. */
const PUBLIC_START =
  /(?:(?:bearer|basic|token|negotiate|ntlm|api-?key|bot|ssws|splunk) +)|[a-z\d]{6}\.(?=[a-z\d]{16}\b|\[masked)|K10[\da-f]{64}::/iy;
const WORD = /^[A-Za-z][a-z]*(?:[A-Z][a-z]+|[-'./][a-z]+)*[:.?]?$|^[A-Z]{2,6}:?$/;
const WORD_OF_AN_ERROR =
  /^(?:EOF|.*(?:error|exception)|invalid|incorrect|wrong|missing|expired|denied|failed|forbidden|unauthori[sz]ed|unknown|timeout|mismatch|cancell?ed|ok|success|sorry)\W?$/i;
const AFTER_FLAG_IN_PROSE =
  /^(?:--?[a-z][a-z-]*(?:=.*)?$|(?:flags?|options?|argument|parameter|string|is|was|has|or|and|must|to|not|with|when|if|in|on|via|for|can|cannot|requires?)\W*$)/;

export function namedValues(text: string): Span[] {
  const found: Span[] = [];
  for (let at = 0, part = matchAt(TELLING_PART, text, at); part; part = matchAt(TELLING_PART, text, at)) {
    at = part.index + part[0].length;
    const name: Span = [startOfName(text, part.index), at];
    const credential = at - name[0] > LONGEST_NAME ? undefined : credentialNamed(text.slice(...name));
    const link = credential && linkOf(text, name, credential);
    if (!link) continue;
    const spans = secretsOf(text, link, credential);
    at = Math.max(at, spans.at(-1)?.[1] ?? 0);
    for (const span of spans) found.push(span);
  }
  return found;
}

function startOfName(text: string, from: number): number {
  let start = from;
  while (from - start <= LONGEST_NAME && IN_A_NAME.test(text[start - 1] ?? "")) start -= 1;
  return start;
}

function secretsOf(text: string, link: Link, credential: Credential): Span[] {
  const opener = link.key === undefined ? undefined : matchAt(OPENS_BLOCK, text, link.value)?.[0];
  if (opener !== undefined) return credential === "key" ? [] : blockOf(text, link.key as number, opener.trim() !== "");
  const start = valueAt(text.slice(0, link.value + JUDGED), link.value, link.end);
  const shown = matchAt(PUBLIC_START, text, start.span[0])?.[0] ?? "";
  const read = (within: string): Value => {
    const whole = valueAt(within, link.value, link.end);
    if (shown === "") return whole;
    const from = whole.span[0] + shown.length;
    if (!whole.isQuoted) return valueAt(within, from, link.end);
    return { ...whole, span: [from, whole.span[1]], text: whole.text.slice(shown.length) };
  };
  const value = read(text.slice(0, link.value + JUDGED));
  const form = shown !== "" && link.form !== "prose" && /^[A-Z]|[.:]$/.test(shown) ? "setting" : link.form;
  const following = text.slice(value.span[1], value.span[1] + 20);
  return isSecret(value, following, form, credential) ? withRestOfList(text, link, read(text).span) : [];
}

/** Without `|` or `>`, what is beneath a key is its value only if it has no keys of its own. */
function blockOf(text: string, key: number, isScalar: boolean): Span[] {
  if (isScalar) return linesBeneath(text, key).map(({ span }) => span);
  const spans: Span[] = [];
  for (let at = endOfLine(text, key), gap = matchAt(BEFORE_LONE_VALUE, text, at); gap; ) {
    const value = valueAt(text, at + gap[0].length, END_OF_WORD);
    if (gap[1] ? standsForSecret(value.text) : !couldBeMadeUp(value.text)) break;
    spans.push(value.span);
    at = value.span[1];
    gap = matchAt(BEFORE_LONE_VALUE, text, at);
  }
  return spans;
}

/** A list's first item speaks for the rest. */
function withRestOfList(text: string, link: Link, first: Span): Span[] {
  const spans = [first];
  if (!/^(?:\[ ?|\[\]string\{)["']$/.test(text.slice(link.value, first[0]))) return spans;
  for (
    let end = first[1], gap = matchAt(BEFORE_NEXT_ITEM, text, end);
    gap;
    gap = matchAt(BEFORE_NEXT_ITEM, text, end)
  ) {
    const { span } = valueAt(text, end + gap[0].length, END_OF_WORD);
    spans.push(span);
    end = span[1];
  }
  return spans;
}

function isSecret({ text, isQuoted }: Value, following: string, form: Link["form"], credential: Credential): boolean {
  // The quote closed the string that the name was in.
  if (standsForSecret(text) || (isQuoted && /^(?: [\w.-]+=|[,:] ?|[}\]]+,?)$/.test(text))) return false;
  if (!isQuoted && /^(?:&?[\w.]*\{(?:["'}]|\w+[:=]|$)|\(\*|0x[\da-f]{1,12}$)/.test(text)) return false;
  if (form === "prose" && /^[a-z_.]+=[^=]/.test(text)) return false;
  if (credential === "key") return looksMadeUp(text);
  if (credential === "secret") return form === "prose" ? looksMadeUp(text) : couldBeMadeUp(text);
  switch (form) {
    case "setting":
      return true;
    case "flag":
      return isQuoted || !AFTER_FLAG_IN_PROSE.test(text);
    case "prose":
      return (isQuoted && credential === "password") || (couldBeMadeUp(text) && !/^\d+$/.test(text));
    case "colon":
      // Go errors read "fetching token: unexpected status", so a colon alone does not make a pair.
      if (isQuoted) return true;
      if (!WORD.test(text))
        return credential === "password"
          ? !text.endsWith(":")
          : text.length >= 8 && /\d|[A-Z].*[A-Z]/.test(text) && !/^[\w./-]{1,20}:$/.test(text);
      return (
        credential === "password" &&
        !text.endsWith(":") &&
        !/^ [^\s:=]+(?:[ "]|$)/.test(following) &&
        !WORD_OF_AN_ERROR.test(text)
      );
  }
}
