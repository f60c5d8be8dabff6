/** Puts V8's bytecode beside the command, for those who run it with the Node that built it. */
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import glob from "fast-glob";

/** Only the functions that have run are saved, so it explains pastes of every common kind. Each run adds to the last. */
export function writeBytecode(): void {
  const caches = mkdtempSync(join(tmpdir(), "k8slog-build-"));
  const explain = (args: string[], input?: Buffer): void => {
    const command = ["--require", "./scripts/package/training.cjs", "dist/cli.cjs", "explain", ...args];
    execFileSync(process.execPath, command, { input, env: { XDG_CACHE_HOME: caches }, stdio: "pipe" });
  };
  // One by one, since a paste takes paths through the judge that a heap of them does not.
  for (const path of pathsOf("corpus/{incidents/*/input.log,sessions/*.txt}")) explain([], readFileSync(path));
  explain([
    ...pathsOf("corpus/{bundles/*,formats/kubectl/*.*,incidents/*/input,semantics/*,sessions/*.json}"),
    "--format",
    "json",
  ]);
  for (const name of readdirSync(join(caches, "k8slog"))) {
    cpSync(join(caches, "k8slog", name), join("dist", name));
    chmodSync(join("dist", name), 0o644);
  }
  rmSync(caches, { recursive: true });
}

function pathsOf(pattern: string): string[] {
  return glob.sync(pattern, { onlyFiles: false }).sort();
}
