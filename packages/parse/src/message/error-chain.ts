/** Takes a Go error apart: what was being done, with which peer, and what went wrong at the bottom. */
import rules from "../generated/error-chain.ts";
import type { ErrorChain } from "../records.ts";
import { splitFields } from "./fields.ts";
import { plainText } from "./plain.ts";
import { grammarRunner } from "./run-grammar.ts";

interface Segment {
  text: string;
  url: string | undefined;
  address: string | undefined;
  lookup: string | undefined;
  resolver: string | undefined;
}

const parseSegments = grammarRunner<Segment[]>(rules);
/** The innermost part of a longer error is enough, and bounds the parser's work. */
const LONGEST_CHAIN = 1500;
const MOST_STEPS = 24;
const DEFAULT_PORTS: Record<string, number> = { "https:": 443, "http:": 80 };
/** The name of a system call says less than the error after it. */
const SYSTEM_CALLS = ["connect", "getsockopt", "read", "write", "connectex"];
/** These leaves are about the name that was looked up; any other is about the resolver. */
const NAME_UNKNOWN = /no such host/;

/** The error in an entry: its `err` field, or else the whole message. */
export function errorText(format: string, message: string): string {
  return plainText(writtenError(format, message));
}

/** The same, with its escapes. */
export function writtenError(format: string, message: string): string {
  const split = splitFields(format, message);
  return split.fields?.err ?? split.fields?.error ?? split.message;
}

export function readErrorChain(error: string): ErrorChain | undefined {
  const texts: string[] = [];
  const found: Omit<Segment, "text"> = { url: undefined, address: undefined, lookup: undefined, resolver: undefined };
  let afterNetwork = 0;
  for (const { text, url, address, lookup, resolver } of parseSegments(innerEnd(error)) ?? []) {
    const trimmed = text.trim();
    if (trimmed !== "") texts.push(trimmed);
    if ((url ?? address ?? lookup) === undefined) continue;
    afterNetwork = texts.length;
    found.url = url ?? found.url;
    found.address = address ?? found.address;
    found.lookup = lookup ?? found.lookup;
    found.resolver = resolver ?? found.resolver;
  }
  if (texts.length === 0) return undefined;
  const leafAt = afterNetwork > 0 && afterNetwork < texts.length ? afterNetwork : texts.length - 1;
  const leaf = trimClosers(
    texts
      .slice(leafAt)
      .filter((text) => !SYSTEM_CALLS.includes(text))
      .join(": "),
  );
  const { lookup } = found;
  const url = found.url?.replace(/\]\(.*|"$/, "");
  const address = lookup ? (NAME_UNKNOWN.test(leaf) ? undefined : found.resolver) : found.address;
  const peer = address ? splitAddress(address) : (peerOfUrl(url) ?? (lookup ? { host: lookup } : undefined));
  return { operations: texts.slice(0, leafAt), url, peer, lookup, leaf };
}

function innerEnd(error: string): string {
  const end = error.slice(-LONGEST_CHAIN);
  let steps = 1;
  for (let at = end.indexOf(": "); at >= 0; at = end.indexOf(": ", at + 1)) steps += 1;
  return steps > MOST_STEPS ? end.split(": ").slice(-MOST_STEPS).join(": ") : end;
}

/** The quotes and brackets of the errors that wrap it, and the fields after them. */
function trimClosers(leaf: string): string {
  if (!leaf.includes('"')) return leaf;
  const text = leaf.replace(/"+ [\w.-]+=.*/, "").replace(/^([^{]*?)", ?"[\w.-]+":.*/, "$1");
  const opened = text.split('"').length % 2 === 1 && !text.endsWith('""');
  return opened ? text : text.replace(/"{1,8}\}?$/, "");
}

function splitAddress(address: string): ErrorChain["peer"] {
  const [, host = address, port] = /^\[?([^[\]]+?)\]?:(\d+)"?$/.exec(address) ?? [];
  return port ? { host, port: Number(port) } : { host: host.replace(/"$/, "") };
}

function peerOfUrl(url: string | undefined): ErrorChain["peer"] {
  const [, scheme = "", authority] = /^(https?:)\/\/(?:[^/@]*@)?([^/?"]+)/.exec(url ?? "") ?? [];
  return authority ? { port: DEFAULT_PORTS[scheme], ...(splitAddress(authority) as { host: string }) } : undefined;
}
