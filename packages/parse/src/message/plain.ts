/** Forms of a message that are the same however often it was quoted, and whichever ids it holds. */

/** No signature needs more of a message at once, and the end matters as much as the start. */
const LONGEST_MATCHED = 8000;
const ESCAPE = /\\+(?:u00(3c|3e|26|27)|(["'])|[nt](?:\\+[nt])*)|\n\s*|\t+/g;
const ESCAPED_QUOTE = /\\+"/g;
const VARYING =
  /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?=[a-f]*\d)[0-9a-f]{8,}\b|(?<=-)[b-df-hj-np-tv-z2-9]{5,10}\b|\d+(?:[.:]\d+)*/g;
const LONGEST_TEMPLATE = 300;

export function hasMiddle(message: string): boolean {
  return message.length > LONGEST_MATCHED;
}

/** With escapes undone and on one line, less the middle of a long message. */
export function plainText(message: string): string {
  const half = LONGEST_MATCHED / 2;
  const text = hasMiddle(message) ? `${message.slice(0, half)} … ${message.slice(-half)}` : message;
  if (!text.includes("\n") && !text.includes("\t")) {
    if (!text.includes("\\")) return text;
    // Most escapes are of quotes, and those need no callback.
    const unquoted = text.replace(ESCAPED_QUOTE, '"');
    if (!unquoted.includes("\\")) return unquoted;
  }
  return text.replace(ESCAPE, (_, code?: string, quote?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (quote ?? " "),
  );
}

/** What `plainText` leaves out of a long message, in pieces that overlap so that none cuts a fault's words in two. */
export function* middlePieces(message: string): Iterable<string> {
  const step = LONGEST_MATCHED / 2;
  for (let at = 0; at + step < message.length; at += step) yield message.slice(at, at + LONGEST_MATCHED);
}

/** With numbers, ids and generated names masked, so that repeats of one error look alike. */
export function templateOf(plain: string): string {
  return plain
    .slice(0, 2 * LONGEST_TEMPLATE)
    .replace(VARYING, "*")
    .slice(0, LONGEST_TEMPLATE);
}

/** A string cut from a chunk keeps the whole chunk alive; this copy does not. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
