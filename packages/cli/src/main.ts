/** The command's entry point. */
import { UsageError } from "@k8slog/signatures/errors";
import { exit, STATUS, setStatus } from "./exit.ts";
import { warn } from "./output.ts";
import { run } from "./run.ts";
import { tuneForSeconds } from "./v8-tuning.ts";

function reportFailure(error: unknown): void {
  setStatus(STATUS.trouble);
  const isExpected = error instanceof UsageError || (error instanceof Error && "syscall" in error);
  warn(isExpected ? error.message : `This is a bug in k8slog: ${error instanceof Error ? error.stack : error}`);
}

tuneForSeconds();
void run(process.argv.slice(2)).catch(reportFailure).then(exit);
