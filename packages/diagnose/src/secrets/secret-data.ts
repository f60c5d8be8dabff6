/** Finds the values in a Secret's `data` and `stringData`, in YAML, JSON, Go or Python. Their keys stay. */
import { linesBeneath } from "./indented.ts";
import { standsForSecret } from "./looks.ts";
import { matchAt, matchesOf, type Span } from "./span.ts";
import { END_OF_WORD, valueAt } from "./values.ts";

const DATA =
  /(?<![\w:-])["']?(string_?)?data(?:["']? ?[:=] ?|(?<=\.data)[}'"]{0,3}\r?\n)(?:(\{? ?\r?(?=\n))|\{|map\[string\](?:interface ?\{\}|[\w[\]]{1,20})\{|map\[)/gi;
const KIND =
  /\bkind["']? ?[:=] ?["']?(secret|configmap)|\b(secret|configmap)(?:\{|s?\/|(?<=Resource=\w+)s|(?<=(?:get|patch|edit|create) \w+)s?\b)/gi;
const BEFORE_OWN_KIND = /["'\]}\s,]{0,40}kind/y;
/** A mere mention of a Secret, in a command or a URL, tells only about data that is this near. */
const NEAR = 1000;
const KEY = /[ ,]{0,9}["']?[\w.-]{1,253}["']? ?[:=] {0,9}/y;
const NO_VALUE = /^[|>][-+\d]*$|^(?:null|nil|[{}],?)$/;
const BASE64 = /^(?:[A-Za-z\d+/]{4}){1,2000}(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;

export function secretData(text: string): Span[] {
  const found: Span[] = [];
  if (!/data/i.test(text)) return found;
  let kinds: RegExpExecArray[] | undefined;
  let next = 0;
  for (let at = 0, data = matchAt(DATA, text, at); data; data = matchAt(DATA, text, at)) {
    kinds ??= matchesOf(KIND, text);
    const start = data.index + data[0].length;
    const values =
      data[2] === undefined ? valuesInline(text, start) : valuesBeneath(text, Math.max(data.index, lastLineOf(data)));
    at = values.at(-1)?.[1] ?? start;
    while ((kinds[next]?.index ?? text.length) < data.index) next += 1;
    const isSecret = data[1] !== undefined || isOfSecret(text, [data.index, at], kinds[next - 1], kinds[next]);
    for (const span of values) {
      const value = text.slice(...span);
      if (isSecret ? !NO_VALUE.test(value) : isEncodedText(value) && !standsForSecret(value)) found.push(span);
    }
  }
  return found;
}

/** After a command that selects `.data`, the block opens on the next line. */
function lastLineOf(match: RegExpExecArray): number {
  return match.index + match[0].lastIndexOf("\n") + 1;
}

/** kubectl prints the kind right after the data. People and the API server write it before. */
function isOfSecret(text: string, [start, end]: Span, before?: RegExpExecArray, after?: RegExpExecArray): boolean {
  const isOwn = after?.[1] !== undefined && after.index >= end && matchAt(BEFORE_OWN_KIND, text, end) !== null;
  return (isOwn ? [after] : [before, after]).some(
    (kind) => kind && /secret/i.test(kind[0]) && (kind[1] !== undefined || Math.abs(kind.index - start) < NEAR),
  );
}

/** With no kind in sight, base64 is the sign of a Secret. */
function isEncodedText(value: string): boolean {
  return value.length >= 8 && BASE64.test(value) && /^[ -~\n]+$/.test(atob(value));
}

function valuesInline(text: string, start: number): Span[] {
  const values: Span[] = [];
  for (let at = start, key = matchAt(KEY, text, at); key; key = matchAt(KEY, text, at)) {
    const { span, isQuoted } = valueAt(text, at + key[0].length, END_OF_WORD);
    values.push(span);
    at = span[1] + Number(isQuoted);
  }
  return values;
}

function valuesBeneath(text: string, key: number): Span[] {
  const lines = linesBeneath(text, key);
  return lines.map(({ span: [start, end], column }) => {
    const name = column === lines[0]?.column ? matchAt(KEY, text, start)?.[0] : undefined;
    if (name === undefined) return [start, end];
    return valueAt(text, start + name.length, /\r?\n|$/g).span;
  });
}
