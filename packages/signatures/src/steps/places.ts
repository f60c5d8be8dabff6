/** What a value must look like before a step may act on it. Any program can write any line, so a log's word is not enough. */
import { regExp } from "../match/patterns.ts";
import type { Signature, WrittenStep } from "../schema.ts";

const OBJECT_NAMES = ["pod", "namespace", "container", "workload", "workloadKind", "node"];
const OBJECT_NAME = /^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/;
const IMAGE = /^[a-z0-9][\w.-]*(?::\d+)?(?:\/[a-z0-9][\w.-]*)*(?::\w[\w.-]*)?(?:@sha256:[0-9a-f]{64})?$/;
const WORD = /^\w(?:[\w.:@+-]*\w)?$/;
const PLAIN_PATH = /^(?:\/[\w.:@+~=-]+)+$/;
/** Even a bare word is a file, where a command takes it for one. */
const NAMES_A_PATH = /(?:file|path|dir|directory|folder|device|mount)$/i;
const LEAVES_ITS_FOLDER = /(?:^|\/)\.\.?(?:\/|$)|\/\/$|^\/.*\/\//;

export function isObjectName(name: string): boolean {
  return OBJECT_NAMES.includes(name);
}

export function isPath(name: string, value: string): boolean {
  return NAMES_A_PATH.test(name) || /^[/~.]/.test(value);
}

export function expectationOf({ expects }: WrittenStep, name: string): string | undefined {
  return expects && Object.hasOwn(expects, name) ? expects[name] : undefined;
}

/** The pattern that a step's `expects` stands for. */
export function anchored(expected: string): string {
  return `^(?:${expected})$`;
}

export function fitsPlace(name: string, value: string, step: WrittenStep, signature: Signature): boolean {
  if (LEAVES_ITS_FOLDER.test(value)) return false;
  const expected = expectationOf(step, name);
  if (expected !== undefined) return regExp(anchored(expected)).exec(value) !== null;
  if (isObjectName(name)) return OBJECT_NAME.test(value);
  if (name === "image") return IMAGE.test(value);
  if (!isPath(name, value)) return WORD.test(value);
  return PLAIN_PATH.test(value) && capturedFolders(name, signature).some((folder) => value.startsWith(folder));
}

/** `(?<file>/var/lib/shop/\S+)` says where its file is. A folder at the top, such as `/etc/`, says too little. */
function capturedFolders(name: string, { capture, match }: Signature): string[] {
  const patterns = [...capture, ...match.flatMap(({ pattern }) => pattern ?? [])]
    .join("\n")
    .replace(/\\([./-])/g, "$1");
  const opening = new RegExp(String.raw`\(\?<${name}>(/(?:[\w.-]+/){2,})`, "g");
  return [...patterns.matchAll(opening)].map(([, folder = ""]) => folder);
}
