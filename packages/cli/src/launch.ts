#!/usr/bin/env node
/** Starts the bundled command from V8's saved bytecode. Compiling it afresh would take longer than explaining a paste. */
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** The bundle's file name, which the build supplies. It has a hash, since V8 checks only the length of the source. */
declare const BUNDLE: string;

const bundle = join(__dirname, BUNDLE);
const bytecode = `${bundle}.${process.version}-${process.platform}-${process.arch}.bytecode`;
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const script = new Script(readFileSync(bundle, "latin1"), { filename: bundle, cachedData });

// Only the functions that have run are saved, so it waits for the command in which start-up matters.
if (!cachedData && process.argv[2] === "explain") process.once("exit", saveBytecode);
script.runInThisContext()(require, pathToFileURL(bundle).href);
// Otherwise each RegExp is compiled twice. This comes last, since V8 accepts bytecode only under the flags that made it.
setFlagsFromString("--no-regexp-tier-up");

function saveBytecode(): void {
  const partial = `${bytecode}.${process.pid}`;
  setFlagsFromString("--regexp-tier-up");
  try {
    // Opened first, so that a read-only installation does not pay for what it cannot keep.
    writeFileSync(partial, "");
    writeFileSync(partial, script.createCachedData());
    renameSync(partial, bytecode);
  } catch {
    // It will only start more slowly.
  }
}
