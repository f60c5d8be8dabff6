/** Loads the `.ohm` grammars and writes their exported rules as typed readers. */
import { readdirSync, readFileSync } from "node:fs";
import { type Grammar, grammar } from "ohm-js";
import { expandRule } from "./expression.ts";
import { landmarksOf, shortestText } from "./landmarks.ts";
import { fieldsOf, toRegExp } from "./to-regexp.ts";

export const GRAMMARS = new URL("../../grammars/", import.meta.url);

/** By file name, less the extension. Each inherits from Common. */
export function loadOhmGrammars(): Map<string, Grammar> {
  const read = (file: string): string => readFileSync(new URL(file, GRAMMARS), "utf8");
  const Common = grammar(read("common.ohm"));
  const files = readdirSync(GRAMMARS).filter((file) => file.endsWith(".ohm") && file !== "common.ohm");
  return new Map(files.map((file) => [file.replace(".ohm", ""), grammar(read(file), { Common })]));
}

export function exportedRules(from: Grammar): string[] {
  return Object.keys(from.rules).filter((name) => from.rules[name]?.description === "export");
}

function readerModule(from: Grammar, name: string): string {
  const rule = expandRule(from, name);
  const { source, groups } = toRegExp(rule);
  const certain = fieldsOf(rule, true);
  const fields = [...new Set(groups)];
  const type = fields.map((field) => `${field}: string${certain.includes(field) ? "" : " | undefined"}; `).join("");
  const values = fields.map((field) => {
    const captures = groups.flatMap((group, index) => (group === field ? [`found[${index + 1}]`] : []));
    return `${field}: (${captures.reverse().join(" ?? ")})${certain.includes(field) ? " as string" : ""}, `;
  });
  const match = fields.length > 0 ? "exec" : "test";
  const landmarks = landmarksOf(rule);
  const guard = landmarks
    ? `  if (!${name}Pattern && lacksAll(text, at, ${JSON.stringify(landmarks)})) return undefined;\n`
    : "";
  // V8 parses a RegExp where it is made, and compiles it where it first runs. A short run is spared most of both.
  return `let ${name}Pattern: RegExp | undefined;
export function ${name}(text: string, at = 0): { ${type}end: number } | undefined {
  if (text.length - at < ${shortestText(rule)}) return undefined;
${guard}  ${name}Pattern ??= /${source}/y;
  ${name}Pattern.lastIndex = at;
  const found = ${name}Pattern.${match}(text);
  return found ? { ${values.join("")}end: ${name}Pattern.lastIndex } : undefined;
}
`;
}

/** Each reader matches at one position, and gives the rule's fields and where the match ends. */
export function compileOhm(from: Grammar): string {
  const readers = exportedRules(from)
    .map((name) => readerModule(from, name))
    .join("\n");
  return readers.includes("lacksAll(") ? `import { lacksAll } from "../lazy-pattern.ts";\n${readers}` : readers;
}
