/** Keeps lines for citing. */
import { detached } from "@k8slog/parse";
import { maskSecrets } from "./mask.ts";
import type { Evidence } from "./report.ts";

const LONGEST_EVIDENCE = 2000;
const MOST_EVIDENCE = 5;

export function evidenceOf({ source, line, endLine, text }: Evidence): Evidence {
  // A cut can part a secret from its name, so what is cut is masked first.
  const kept = isTooLong(text) ? withoutMiddle(maskSecrets(text)) : text;
  return cited({ source, line, endLine, text: detached(kept.trim()) });
}

export function distinctEvidence(evidence: readonly Evidence[]): Evidence[] {
  const distinct: Evidence[] = [];
  for (const each of evidence) {
    if (distinct.some(({ source, line }) => line === each.line && source === each.source)) continue;
    if (distinct.push(each) === MOST_EVIDENCE) break;
  }
  return distinct;
}

export function masked({ source, line, endLine, text }: Evidence): Evidence {
  return cited({ source, line, endLine, text: maskSecrets(text) });
}

function cited({ source, line, endLine, text }: Evidence): Evidence {
  return endLine === undefined ? { source, line, text } : { source, line, endLine, text };
}

/** How a sentence about a line of `from` points at another line. */
export function pointerTo({ source, line }: Pick<Evidence, "source" | "line">, from: string): string {
  return source === from || source === "-" ? `line ${line}` : `${source}:${line}`;
}

function isTooLong(text: string): boolean {
  return text.length > LONGEST_EVIDENCE + 3;
}

function withoutMiddle(text: string): string {
  const half = LONGEST_EVIDENCE / 2;
  return isTooLong(text) ? `${text.slice(0, half)} … ${text.slice(-half)}` : text;
}
