/** Follows Ginkgo, which prints a spec's result after its output when it streams that, and otherwise before. */
import { ginkgoResult, ginkgoRule, goLocation } from "../generated/test-runs.ts";
import type { Test } from "../records.ts";
import { outcomeNamed, type Runner, startTest } from "./run.ts";

export class Ginkgo implements Runner {
  private current: Test | undefined;
  /** What has stood beneath the last rule, while that may be a spec's heading. */
  private heading: Partial<Test> | undefined;

  get isIdle(): boolean {
    return !this.current && !this.heading;
  }

  readMark(text: string): Test | undefined | false {
    if (ginkgoRule(text)) {
      this.current = undefined;
      this.heading = {};
      return undefined;
    }
    const { current, heading } = this;
    const result = current || heading ? ginkgoResult(text) : undefined;
    if (result) {
      const { state = "PASS" } = result;
      const outcome = outcomeNamed(state === "FLAKEY" ? "PASS" : state);
      if (current) current.outcome = outcome;
      else this.heading = { outcome };
      return current;
    }
    if (!heading) return false;
    if (heading.name === undefined) heading.name = text.trim();
    else {
      if (goLocation(text)) this.current = { ...startTest(heading.name), outcome: heading.outcome };
      this.heading = undefined;
    }
    return false;
  }

  testOf(): Test | undefined {
    return this.current;
  }
}
