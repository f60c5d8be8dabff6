/** Tests a case against what is known of one finding, and gathers the values that it captures. */

import { perPart, perText } from "@k8slog/cluster";
import type { Values } from "../match/message.ts";
import { regExp } from "../match/patterns.ts";
import type { Case, Signature } from "../schema.ts";
import type { Origin } from "../steps/whole.ts";

/** One finding in its input. */
export interface Situation {
  signature: Signature;
  values: Values;
  /** Its messages, the most telling first, and the lines that hold them. */
  lines: readonly string[];
  /** The innermost error of the first. */
  leaf: string | undefined;
  /** The few lines after it. */
  following: readonly string[];
  /** The start of the input, which is all of a paste. */
  paste: readonly string[];
  /** Of its program, workload, pod, container and namespace. */
  names: readonly string[];
  distribution: string | undefined;
}

export interface Fit {
  case: Case;
  /** Where each of its patterns matched. */
  origins: Origin[];
}

export function fitOf(each: Case, situation: Situation): Fit | undefined {
  const { when, beside, unless, writer, on } = each;
  const { signature, values, lines, paste, names, distribution = "" } = situation;
  const holds =
    (on?.includes(distribution) ?? true) &&
    (each.with?.every((name) => Object.hasOwn(values, name)) ?? true) &&
    (writer === undefined || names.some((name) => regExp(writer).exec(name))) &&
    (unless === undefined || !lines.some((line) => regExp(unless).exec(line)));
  if (!holds) return undefined;
  const own = when === undefined ? [] : [originIn(lines, when, signature)];
  if (own.includes(undefined)) return undefined;
  const near = beside?.map((pattern) => originIn(lastMatching(paste)(pattern).concat(lines), pattern, signature));
  const origins = near ? own.concat(near) : own;
  return origins.every((origin) => origin !== undefined) ? { case: each, origins } : undefined;
}

/** Of a repeated command or listing, the last shows the present. Every finding asks the same of the paste. */
const lastMatching = perPart((paste: readonly string[]) =>
  perText((pattern): string[] => [paste.findLast((text) => regExp(pattern).exec(text)) ?? []].flat()),
);

/** The first line that the pattern matches, in the form that a step's guard reads. */
export function originIn(lines: readonly string[], pattern: string, signature: Signature): Origin | undefined {
  for (const text of lines) {
    const found = regExp(pattern).exec(text);
    if (!found) continue;
    const values: Values = {};
    const { groups } = found;
    for (const name in groups) if (groups[name]) values[name] = groups[name].trim();
    return { text, candidate: { signature, rule: { pattern }, values } };
  }
  return undefined;
}
