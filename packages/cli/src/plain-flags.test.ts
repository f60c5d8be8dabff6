import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { EXPLAIN_FLAGS, explainCommand } from "./commands/explain.ts";
import { plainFlags } from "./plain-flags.ts";
import { program } from "./program.ts";

const NAMES = ["_", ...Object.keys(EXPLAIN_FLAGS)];
const VALUES = ["a.log", "-", "json", "error", "010", "1e3", "a b", "a=b", "a,b", "explain", "completion"];
const ODD = ["help", "true", "--", "", "-5", "'a'", "--no-color", "--help", "-vf", "-ojson", "--nonsense", "--failOn"];

const value = fc.oneof({ arbitrary: fc.constantFrom(...VALUES), weight: 8 }, fc.constantFrom(...ODD));
const flag = fc.constantFrom(
  ...Object.entries(EXPLAIN_FLAGS).flatMap(([name, each]) => [
    `--${name}`,
    ...("alias" in each ? [`-${each.alias}`] : []),
  ]),
);
const words = fc.oneof(
  fc.tuple(value),
  fc.tuple(flag),
  fc.tuple(flag, value),
  fc.tuple(flag, value).map((pair) => [pair.join("=")]),
);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.each([{}, { K8SLOG_FORMAT: "markdown", K8SLOG_POD: "x, y", K8SLOG_REDACT: "yes", K8SLOG_STRICT: "0" }])(
  "reads what it reads as yargs does, with the variables %j",
  async (variables) => {
    for (const [name, text] of Object.entries(variables)) vi.stubEnv(name, text);
    const handler = vi.spyOn(explainCommand, "handler").mockImplementation(() => {});
    const wanted = (flags) => NAMES.map((name) => [name, flags[name]]);
    await fc.assert(
      fc.asyncProperty(fc.array(words, { maxLength: 4 }), async (parts) => {
        const args = ["explain", ...parts.flat()];
        const plain = plainFlags(args, EXPLAIN_FLAGS);
        if (!plain) return;
        await program(args).parseAsync(args);
        expect(wanted(plain)).toEqual(wanted(handler.mock.lastCall?.[0]));
      }),
      { seed: 7, numRuns: 500 },
    );
    expect(handler.mock.calls.length).toBeGreaterThan(100);
  },
);
