/** Follows pytest: the tests as they run, and then the reports on them. */
import { pytestPart, pytestReport, pytestResult, pytestStart } from "../generated/test-runs.ts";
import type { Test } from "../records.ts";
import { outcomeNamed, type Runner, startTest } from "./run.ts";

const REPORTED = new Map<string, Test["outcome"]>([
  ["FAILURES", "failed"],
  ["ERRORS", "failed"],
  ["PASSES", "passed"],
  ["XFAILURES", "passed"],
]);

export class Pytest implements Runner {
  private current: Test | undefined;
  /** The outcome of the tests that this part of the output reports on. */
  private reported: Test["outcome"];

  get isIdle(): boolean {
    return !this.current && !this.reported;
  }

  readMark(text: string): Test | undefined | false {
    const part = pytestPart(text);
    if (part) {
      this.reported = REPORTED.get(part.title);
      this.current = undefined;
      return undefined;
    }
    if (this.reported) {
      const report = pytestReport(text);
      // A row of underscores parts the frames of one report.
      if (!report || report.name === "_") return false;
      this.current = { ...startTest(report.name), outcome: this.reported };
      return this.current;
    }
    const start = pytestStart(text);
    if (start) this.current = startTest(start.name);
    const test = this.current;
    const outcome = start ? start.outcome : test && pytestResult(text)?.outcome;
    if (!test || outcome === undefined) return start ? test : false;
    test.outcome = outcomeNamed(outcome);
    this.current = undefined;
    return test;
  }

  testOf(): Test | undefined {
    return this.current;
  }
}
