/** Knows a fault again in another capture, where pods, ids and addresses have been generated anew. */
import { crc32 } from "node:zlib";
import { perText } from "@k8slog/cluster";
import { templateOf } from "@k8slog/parse";
import { distinguishers, type Signature, type Values, withoutDefaultTag } from "@k8slog/signatures";

const UID = /[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}/g;
/** Addresses, hexadecimal ids, the suffixes that controllers generate, and a job's scheduled time. */
const GENERATED =
  /\b\d{1,3}(?:[.-]\d{1,3}){3}\b|\[[\da-f:]+\]|\b(?=[a-f]*\d)[0-9a-f]{8,}\b|(?<=-)[b-df-hj-np-tv-z2-9]{5,10}\b/g;
/** `E4012` and `status 503` say which error it is, where other numbers only say when and how often. */
const CODE = /\b[A-Z]{1,5}-?\d{3,6}\b(?! \d\d:)|(?<=\b(?:[Ss]tatus|[Cc]ode|HTTP|errno)[ :="]{1,3})\d{1,5}\b/g;
/** These values are a program's own words. */
const WORDED = ["leaf", "error", "reason"];

export function stableName(name: string): string {
  return name
    .replace(UID, "*")
    .replace(GENERATED, "*")
    .replace(/\*(?:-\*)+/g, "*");
}

export function stableWording(text: string): string {
  return [templateOf(stableName(text)), ...codesIn(text)].join(" ");
}

export function codesIn(text: string): string[] {
  return text.match(CODE) ?? [];
}

/** Nodes come and go, so the node has no part in it. */
export function fingerprintOf(signature: Pick<Signature, "id" | "per">, values: Values): string {
  const parts = distinguishers(signature).map((name) => {
    const value = name === "node" ? "" : withoutDefaultTag(values[name] ?? "");
    return WORDED.includes(name) ? stableWording(value) : stableName(value);
  });
  return checksumOfId(signature.id) + checksum(parts.join("\n"));
}

const checksumOfId = perText(checksum);

function checksum(text: string): string {
  // In halves, since V8 is slow to write out a number that needs all 32 bits.
  const sum = crc32(text);
  return (sum >>> 16).toString(16).padStart(4, "0") + (sum & 0xffff).toString(16).padStart(4, "0");
}
