/** Keeps lines for citing. */
import { detached } from "@k8slog/parse";
import { maskSecrets } from "./mask.ts";
import type { Evidence } from "./report.ts";

const LONGEST_EVIDENCE = 2000;
const LONGEST_DEFERRED = 16_000;
const MOST_EVIDENCE = 5;

const deferred = new WeakSet<Evidence>();

export function evidenceOf({ source, line, endLine, text }: Evidence): Evidence {
  return cited({ source, line, endLine, text: detached(shortened(text)) });
}

/** The same for one of thousands of samples. Few are ever shown, so a long one is not masked and cut until it is. */
export function sampleOf(seen: Evidence): Evidence {
  if (deferred.has(seen)) return seen;
  const { source, line, endLine, text } = seen;
  if (!isTooLong(text) || text.length > LONGEST_DEFERRED) return evidenceOf(seen);
  const whole = detached(text);
  let shown: string | undefined;
  const sample = {
    source,
    line,
    ...(endLine !== undefined && { endLine }),
    get text(): string {
      shown ??= shortened(whole);
      return shown;
    },
  };
  deferred.add(sample);
  return sample;
}

/** A cut can part a secret from its name, so what is cut is masked first. */
function shortened(text: string): string {
  return (isTooLong(text) ? withoutMiddle(maskSecrets(text)) : text).trim();
}

export function distinctEvidence(evidence: readonly Evidence[]): Evidence[] {
  if (evidence.length < 2) return evidence.slice();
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
