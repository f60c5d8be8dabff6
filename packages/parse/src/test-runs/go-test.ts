/** Follows `go test`, whose tests may run in parallel and give their results late. */
import { goResult, goStep, goSummaryEnd } from "../generated/test-runs.ts";
import { indentOf } from "../lines/undecorate.ts";
import type { Test } from "../records.ts";
import { outcomeNamed, type Runner, startTest } from "./run.ts";

const MOST_RUNNING = 50_000;
/** A logged line is indented by this much more once its location is taken off. */
const LOCATION_INDENT = 4;

/** A test has the lines that are indented by more than its margin. */
interface Claim {
  test: Test;
  margin: number;
}

export class GoTest implements Runner {
  private readonly running = new Map<string, Test>();
  private readonly parallel = new WeakSet<Test>();
  /** Outermost first. Without -v, what a test logged comes beneath its result, around the results of its subtests. */
  private claims: Claim[] = [];

  get isIdle(): boolean {
    return this.running.size === 0 && this.claims.length === 0;
  }

  readMark(text: string): Test | undefined | false {
    const step = goStep(text);
    if (step) return this.readStep(step.step, step.name);
    const result = goResult(text);
    if (!result) {
      if (goSummaryEnd(text)) this.claims = this.claims.filter(({ test }) => !test.outcome);
      return false;
    }
    const test = this.running.get(result.name) ?? startTest(result.name);
    test.outcome = outcomeNamed(result.outcome);
    this.running.delete(result.name);
    const indent = indentOf(text);
    const margin = result.isSummary ? -1 : indent && indent + LOCATION_INDENT;
    const parents = this.claims.filter((claim) => claim.test.outcome && claim.margin >= 0 && claim.margin < margin);
    this.claims = [...parents.filter((claim) => claim.test !== test), { test, margin }];
    return test;
  }

  testOf(text: string): Test | undefined {
    const indent = text === "" ? Number.POSITIVE_INFINITY : indentOf(text);
    const claim = this.claims.findLast(({ margin }) => indent > margin);
    if (!claim && this.claims[0]?.test.outcome) this.claims = [];
    return claim?.test;
  }

  /** `go test -json` names the test of each line. */
  named(name: string): Test | undefined {
    return this.running.get(name);
  }

  private readStep(step: string, name: string): Test {
    let test = step === "RUN" ? undefined : this.running.get(name);
    if (!test) {
      if (this.running.size >= MOST_RUNNING) this.running.clear();
      test = startTest(name);
      this.running.set(test.name, test);
      const parent = this.running.get(name.slice(0, Math.max(0, name.lastIndexOf("/"))));
      if (parent && this.parallel.has(parent)) this.parallel.add(test);
    }
    if (step === "PAUSE") this.parallel.add(test);
    // Go names a parallel test before what it logs, which is indented, but not before what it prints.
    this.claims = step === "PAUSE" ? [] : [{ test, margin: this.parallel.has(test) ? 0 : -1 }];
    return test;
  }
}
