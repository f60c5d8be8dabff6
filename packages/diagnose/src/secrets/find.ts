/** Finds every secret in a text. Each finder looks a bounded way from a word, or skips what it has read: time is linear. */

import { flatMap } from "@k8slog/cluster";
import { keyBlocks } from "./key-blocks.ts";
import { atEveryDepth } from "./layers.ts";
import { isScrambled } from "./looks.ts";
import { namedValues } from "./pairs.ts";
import { patternedSecrets } from "./patterns.ts";
import { mentionedSecrets, printedBytes, randomTokens } from "./random.ts";
import { secretData } from "./secret-data.ts";
import { joined, MASK, type Span, spanOf } from "./span.ts";

const ACROSS_LINES = [namedValues, patternedSecrets, keyBlocks, secretData, mentionedSecrets];
/** These find the same in a line wherever it stands, and with or without its envelope. */
const WITHIN_A_LINE = [randomTokens, printedBytes];
const LONG_WORD = /(?<![a-z\d])[a-z\d]{6,200}(?![a-z\d])/gi;

/** In order, and none overlaps another. */
export function findSecrets(text: string): Span[] {
  const found = atEveryDepth(text, findInLayer);
  if (found.length === 0) return [];
  const spans = joined(found.map(({ span }) => span)).filter((span) => !isMasked(text, span));
  return joined([...spans, ...echoes(text, spans)]);
}

function findInLayer(layer: string, changed: readonly Span[]): { span: Span }[] {
  const spans = flatMap(ACROSS_LINES, (find) => find(layer));
  for (const [start, end] of changed) {
    const lines = layer.slice(start, end);
    for (const find of WITHIN_A_LINE) for (const [from, to] of find(lines)) spans.push([start + from, start + to]);
  }
  return spans.map((span) => ({ span }));
}

function isMasked(text: string, [start, end]: Span): boolean {
  return text.slice(Math.max(0, end - MASK.length), start + MASK.length).includes(MASK);
}

/** An error often repeats the value that it could not use, and this time without its name. */
function echoes(text: string, spans: readonly Span[]): Span[] {
  const secrets = spans.map((span) => text.slice(...span)).filter((secret) => !/\s/.test(secret));
  const words = new Set(secrets.flatMap(scrambledWords));
  if (words.size === 0) return [];
  return [...text.matchAll(LONG_WORD)].filter(([word]) => words.has(word)).map((match) => spanOf(match));
}

/** The words that are masked wherever they stand, once one place shows them to be a secret. */
export function scrambledWords(text: string): string[] {
  return text.match(LONG_WORD)?.filter(isScrambled) ?? [];
}

/** `words` are some of the `scrambledWords` of other texts. */
export function withoutWords(text: string, words: ReadonlySet<string>): string {
  return text.replace(LONG_WORD, (word) => (words.has(word) ? MASK : word));
}
