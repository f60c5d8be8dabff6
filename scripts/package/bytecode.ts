/** Puts V8's bytecode beside the command, for those who run it with the Node that built it. */
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import glob from "fast-glob";

/** Only the functions that run are saved, so this is one report on pastes of every common kind. */
export function writeBytecode(): void {
  const caches = mkdtempSync(join(tmpdir(), "k8slog-build-"));
  const paths = glob.sync(["corpus/incidents/*/input*", "corpus/{sessions,semantics}/*"], { onlyFiles: false }).sort();
  const input = readFileSync(paths.find((path) => path.endsWith(".log")) ?? "");
  const args = ["dist/cli.cjs", "explain", "-", ...paths, "--save", join(caches, "report.json")];
  execFileSync(process.execPath, ["--require", "./scripts/package/stay-cold.cjs", ...args], {
    input,
    env: { XDG_CACHE_HOME: caches },
    stdio: "pipe",
  });
  for (const name of readdirSync(join(caches, "k8slog"))) {
    cpSync(join(caches, "k8slog", name), join("dist", name));
    chmodSync(join("dist", name), 0o644);
  }
  rmSync(caches, { recursive: true });
}
