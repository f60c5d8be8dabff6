/** Compiles a `.ne` grammar to a TypeScript module with nearley's own compiler. */
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

const nearleyc = createRequire(import.meta.url).resolve("nearley/bin/nearleyc.js");

/** The module exports a function that gives the rules, since moo takes a while to make their lexer. */
export function compileNearley(path: string): string {
  const lines = execFileSync(process.execPath, [nearleyc, path], { encoding: "utf8" }).split("\n");
  const imports = lines.filter((line) => line.startsWith("import "));
  const body = lines.filter((line) => !/^(?:import|declare|export) /.test(line));
  // nearleyc's output does not pass strict checks; the modules that it imports are checked.
  return [
    "// @ts-nocheck",
    ...imports,
    "export default function rules(): import('nearley').CompiledRules {",
    ...body,
    "return grammar;",
    "}",
  ].join("\n");
}
