#!/usr/bin/env node
/** Starts the bundled command from V8's saved bytecode. Compiling it afresh would take longer than explaining a paste. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { loadBytecode, saveBytecode } from "./bytecode-cache.ts";

/** The bundle's file name, which the build supplies. It has a hash, since V8 checks only the length of the source. */
declare const BUNDLE: string;

const bundle = join(__dirname, BUNDLE);
// Two builds of one version of Node may not share bytecode, and V8 does not tell them apart. Their sizes do.
const node = [process.version, process.platform, process.arch, statSync(process.execPath).size].join("-");
const bytecodeName = `${BUNDLE}.${node}.bytecode`;
const cachedData = loadBytecode(bytecodeName, __dirname);
// Bytecode holds the file name, and the package must not hold the path where it was built.
const script = new Script(readFileSync(bundle, "latin1"), { filename: BUNDLE, cachedData });

if (!cachedData || script.cachedDataRejected) process.once("exit", saveAfterReport);
script.runInThisContext()(require, pathToFileURL(bundle).href);
// Otherwise each RegExp is compiled twice. This comes last, since V8 accepts bytecode only under the flags that made it.
setFlagsFromString("--no-regexp-tier-up");

/** Only the functions that have run are saved, so it waits for the work in which start-up matters. */
function saveAfterReport(status: number): void {
  const [command, ...words] = process.argv.slice(2);
  if (command !== "explain" || status > 1 || words.some((word) => /^(?:--help|-h|--version)$/.test(word))) return;
  setFlagsFromString("--regexp-tier-up");
  saveBytecode(bytecodeName, () => script.createCachedData());
}
