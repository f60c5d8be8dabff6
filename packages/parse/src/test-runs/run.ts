/** What the readers of each test runner's output share. */
import { detached } from "../message/plain.ts";
import type { Test } from "../records.ts";

export interface Runner {
  /** No test is open, and none is about to begin. */
  readonly isIdle: boolean;
  /** Reads one of the runner's own lines, and gives the test that it belongs to. False for any other line. */
  readMark(text: string): Test | undefined | false;
  /** The test that printed any other line. */
  testOf(text: string): Test | undefined;
}

const OUTCOMES: Record<string, Test["outcome"]> = { PASS: "passed", XPAS: "passed", XFAI: "passed", SKIP: "skipped" };

export function startTest(name: string): Test {
  return { name: detached(name), outcome: undefined };
}

/** A failure that the test expects counts as a pass. */
export function outcomeNamed(word: string): Test["outcome"] {
  return OUTCOMES[word.slice(0, 4)] ?? "failed";
}
