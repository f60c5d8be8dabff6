/** The signatures' regular expressions, each compiled once. */
import { perText } from "@k8slog/cluster";

export interface Found {
  index: number;
  0: string;
  groups?: Record<string, string | undefined> | undefined;
}

/** A RegExp is one. */
export interface Pattern {
  exec(text: string): Found | null;
}

const compiled = new Map<string, Pattern>();

export function regExp(source: string): Pattern {
  let pattern = compiled.get(source);
  if (!pattern) {
    pattern = new RegExp(source, "i");
    compiled.set(source, pattern);
  }
  return pattern;
}

const inLowerCase = perText(
  (source) => new RegExp(source.replace(/\\.|([A-Z]+)/g, (all, capitals?: string) => capitals?.toLowerCase() ?? all)),
);

/** For the built-in lists of which a run tries every pattern. Ignoring case would treble the time that they take to compile. */
export function isFoundIn(text: string, source: string): boolean {
  return inLowerCase(source).test(text.toLowerCase());
}

/** `pattern` must find just what the RegExp would, since every catalogue shares it. */
export function replaceRegExp(source: string, pattern: Pattern): void {
  compiled.set(source, pattern);
}
