/** Tells which distribution a cluster is, and puts a step into that one's units, paths and tools. */

import { distributions } from "../generated/advice.ts";
import { regExp } from "../match/patterns.ts";
import type { Signature, WrittenStep } from "../schema.ts";
import { effectOfCommand } from "../steps/effects.ts";

export function distributionNames(): string[] {
  return Object.keys(distributions());
}

/** The one that most of the texts point to. `perNode` asks for those that only some nodes of a cluster may run. */
export function distributionIn(texts: readonly string[], perNode = false): string | undefined {
  const all = texts.join("\n").toLowerCase();
  const votes = Object.entries(distributions())
    .filter(([, each]) => each.perNode === perNode && each.words.some((word) => all.includes(word)))
    .map(([name, { clues }]) => ({ name, count: texts.filter((text) => regExp(clues).exec(text)).length }));
  return votes.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)[0]?.name;
}

/** It works on the templates, so that a path which the input gave stays as it is. */
export function localised<Steps extends Pick<Signature, "checks" | "fixes">>(
  steps: Steps,
  distribution: string | undefined,
): Steps {
  if (distribution === undefined) return steps;
  return {
    ...steps,
    checks: steps.checks.map((step) => localStep(step, false, distribution)),
    fixes: steps.fixes.map((step) => localStep(step, true, distribution)),
  };
}

function localStep(step: WrittenStep, isFix: boolean, distribution: string): WrittenStep {
  const { instead = [], rewrite = {} } = distributions()[distribution] ?? {};
  const rewritten = (text: string): string =>
    Object.entries(rewrite).reduce((sofar, [from, to]) => sofar.replace(new RegExp(from, "g"), to), text);
  const { command, ...rest } = step;
  const other = instead.find(({ of }) => command !== undefined && new RegExp(of).test(command));
  // A way to look is no way to mend, so the fix keeps only its words.
  if (isFix && other?.command && effectOfCommand(other.command) === "none")
    return { ...rest, text: rewritten(step.text) };
  const local = other ? other.command : command && rewritten(command);
  const risk = step.risk ?? other?.risk;
  return {
    ...rest,
    text: other?.text ?? rewritten(step.text),
    ...(local && { command: local }),
    ...(risk && { risk }),
  };
}
