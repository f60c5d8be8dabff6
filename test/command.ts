/** Runs the built command as a user does. `npm run build` makes it. */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Report } from "@k8slog/diagnose/report";
import { Ajv } from "ajv";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.cjs");

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface Settings {
  input?: string | Uint8Array;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** Grows as the process writes. */
  output: Outcome;
  done: Promise<Outcome>;
}

const INHERITED = Object.entries(process.env).filter(([name]) => !/^(?:K8SLOG_|NO_COLOR|FORCE_COLOR)/.test(name));

/** Standard input stays open. */
export function start(program: string, args: string[], { env, cwd = ROOT }: Settings = {}): Running {
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(INHERITED), ...env } });
  const output: Outcome = { status: null, stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A command may rightly end before it has read its input.
  child.stdin.on("error", () => {});
  const done = new Promise<Outcome>((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ ...output, status }));
  });
  return { child, output, done };
}

export function run(program: string, args: string[], settings: Settings = {}): Promise<Outcome> {
  const { child, done } = start(program, args, settings);
  child.stdin.end(settings.input);
  return done;
}

export function k8slog(args: string[], settings?: Settings): Promise<Outcome> {
  return run(process.execPath, [CLI, ...args], settings);
}

/** A folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "k8slog-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const ajv = new Ajv({ validateFormats: false, allowUnionTypes: true });

/** Fails unless the value fits a JSON Schema that the package ships. */
export function expectToFit(schema: "report" | "signature", value: unknown): void {
  if (!ajv.getSchema(schema)) {
    ajv.addSchema(JSON.parse(readFileSync(join(ROOT, `dist/${schema}.schema.json`), "utf8")), schema);
  }
  expect(ajv.validate(schema, value) ? [] : ajv.errors).toEqual([]);
}

export function parseReport(json: string): Report {
  const report = JSON.parse(json);
  expectToFit("report", report);
  return report;
}
