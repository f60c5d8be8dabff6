/** Advice that needs no signature: by the kind of an error, and by the program that it is about. */
import { flatMap } from "@k8slog/cluster";
import { errors, writers } from "../generated/advice.ts";
import { isFoundIn } from "../match/patterns.ts";
import { type Fit, fitOf, originIn, type Situation } from "./cases.ts";

/** The innermost error counts first, and then the steps that led to it. */
export function meaningOf(leaf: string, error: string): string | undefined {
  const fitting = (text: string): string | undefined =>
    errors().kinds.find(
      ({ when, unless, writer }) => !writer && isFoundIn(text, when) && !(unless && isFoundIn(error, unless)),
    )?.means;
  return fitting(leaf) ?? fitting(error);
}

/** The kinds that its error is of: the innermost error's first, then those of the whole line and of the lines after it. */
export function kindsOf(situation: Situation, reach: "line" | "following"): (Fit & { means: string })[] {
  const { signature, leaf, lines, following } = situation;
  if (leaf === undefined) return [];
  const { capture, kinds } = errors();
  const own = lines.slice(0, 1);
  const named = capture.map((pattern) => originIn(own, pattern, signature)).filter((origin) => origin !== undefined);
  const ordered = flatMap([[leaf], own, reach === "following" ? following : []], (texts) =>
    kinds.filter(({ when }) => texts.some((text) => isFoundIn(text, when))),
  );
  return [...new Set(ordered)].flatMap((kind) => {
    const fit = fitOf(kind, { ...situation, lines: [...own, leaf, ...following] });
    return fit ? { ...fit, origins: [...fit.origins, ...named], means: kind.means } : [];
  });
}

/** A name says more of whose trouble it is than a word in the line does. */
export function writerOf(situation: Situation): Fit | undefined {
  for (const texts of [situation.names, situation.lines]) {
    const known = writers().find(
      (each) =>
        texts.some((text) => isFoundIn(text, each.when)) &&
        fitOf(each, { ...situation, lines: [...texts, ...situation.lines] }),
    );
    if (known) return { case: known, origins: [] };
  }
  return undefined;
}
