/** Tells which test a line belongs to. Each writer's output is followed by itself, so that no test claims another's lines. */
import type { Line } from "../block.ts";
import { copyOf, envelopeOf, writerKey } from "../envelopes/envelope.ts";
import { runnerLine } from "../generated/test-runs.ts";
import { LONGEST_ENTRY } from "../lines/long-line.ts";
import type { Level, Test } from "../records.ts";
import { Ginkgo } from "./ginkgo.ts";
import { GoTest } from "./go-test.ts";
import { Pytest } from "./pytest.ts";

/** A Ginkgo suite runs inside one Go test, so its specs come first. */
type Runners = [Ginkgo, Pytest, GoTest];

const MOST_WRITERS = 1000;

export class TestRuns {
  private readonly byWriter = new Map<string, Runners>();

  /** `onMark` is called before a runner's own line is read. */
  constructor(private readonly onMark: () => void) {}

  get hasRuns(): boolean {
    return this.byWriter.size > 0;
  }

  /** The line with its test, which the line itself may begin or end. */
  follow(line: Line): Line {
    if (line.text.length > LONGEST_ENTRY) return this.tag(line);
    const text = line.text.trimEnd();
    let runners = this.runnersOf(line);
    if (!runners) {
      if (!runnerLine(text) || this.byWriter.size >= MOST_WRITERS) return line;
      runners = [new Ginkgo(), new Pytest(), new GoTest()];
      this.byWriter.set(writerKey(envelopeOf(line).writer), runners);
    }
    for (const runner of runners) {
      const test = runner.readMark(text);
      if (test === false) continue;
      this.onMark();
      // Whatever else the input holds, a run with a failed test is not in order.
      const hasFailed = test?.outcome === "failed" && /FAIL|ERROR|PANIC|TIMEDOUT/.test(text);
      return within(line, test, hasFailed ? "error" : undefined);
    }
    // A heading such as `==> etcd <==` only looks like a runner's, and must not slow every line after it.
    if (runners.every(({ isIdle }) => isIdle)) this.byWriter.delete(writerKey(envelopeOf(line).writer));
    return this.tag(line);
  }

  /** The same for a line that is no runner's own. */
  tag(line: Line): Line {
    const runners = this.runnersOf(line);
    if (!runners) return line;
    const [ginkgo, pytest, go] = runners;
    const { testName } = envelopeOf(line);
    const inGo = testName === undefined ? go.testOf(line.text) : go.named(testName);
    return within(line, ginkgo.testOf() ?? pytest.testOf() ?? inGo);
  }

  private runnersOf(line: Line): Runners | undefined {
    return this.hasRuns ? this.byWriter.get(writerKey(envelopeOf(line).writer)) : undefined;
  }
}

function within(line: Line, test: Test | undefined, level?: Level): Line {
  if (test === line.envelope?.test && !level) return line;
  const envelope = copyOf(envelopeOf(line));
  envelope.test = test;
  envelope.level ??= level;
  return { number: line.number, text: line.text, envelope };
}
