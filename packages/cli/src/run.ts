/** Runs a command line. An ordinary `explain` starts at once, and all else goes through yargs. */
import { UsageError } from "@k8slog/signatures/errors";
import { EXPLAIN_FLAGS, runExplain } from "./commands/explain.ts";
import { NoInputError } from "./input.ts";
import { print } from "./output.ts";
import { plainFlags } from "./plain-flags.ts";
import { standard } from "./streams.ts";

export async function run(args: string[]): Promise<void> {
  if (args.length === 0) {
    await run(["--help"]);
    throw new UsageError("Give a command.");
  }
  try {
    const flags = args[0] === "explain" && plainFlags(args, EXPLAIN_FLAGS);
    await (flags ? runExplain(flags) : runWithYargs(args));
  } catch (error) {
    if (error instanceof NoInputError) {
      await run([...args, "--help"]);
      await print("\n");
    }
    throw error;
  }
}

async function runWithYargs(args: string[]): Promise<void> {
  // yargs and the assistant protocol write to these themselves.
  standard("stdout");
  standard("stderr");
  await (await import("./program.ts")).program(args).parseAsync(args);
}
