/** What the model knows of how one service's call to another fails. */
import { model } from "../generated/model.ts";
import { regExp } from "../match/patterns.ts";

export type CallFailure = Omit<(typeof model.callFailures)[string], "pattern">;

const failures = Object.values(model.callFailures);

export function callFailureIn(text: string): CallFailure | undefined {
  return failures.find(({ pattern }) => regExp(pattern).exec(text));
}

/** The ports of the kinds of server that a message speaks of. */
export function portsSpokenOf(text: string): number[] {
  return Object.values(model.protocols).flatMap(({ words, ports }) => (regExp(words).exec(text) ? ports : []));
}
