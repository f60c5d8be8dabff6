/** Masks tokens, keys and passwords. Line ends stay, and masking twice changes nothing. */
import { remembered } from "@k8slog/parse/message/memo";
import { findSecrets } from "./secrets/find.ts";
import { credentialNamed } from "./secrets/names.ts";
import { MASK } from "./secrets/span.ts";

/** Too short for any shape of secret, with no room for a name. Most values are such. */
const SHORT_WORD = /^[a-z\d-]{0,14}$/;

export function maskSecrets(text: string): string {
  return SHORT_WORD.test(text) ? text : withMasks(text);
}

const withMasks = remembered((text) => {
  let masked = "";
  let copied = 0;
  for (const [start, end] of findSecrets(text)) {
    masked += text.slice(copied, start) + text.slice(start, end).replace(/\S[^\n]*/g, MASK);
    copied = end;
  }
  return masked + text.slice(copied);
});

/** Masks text, or every string in what JSON can hold. A field's name and its neighbours count as they do in text. */
export function maskValue<Value>(value: Value): Value {
  return maskField(value, "", false) as Value;
}

function maskField(value: unknown, name: string, isSecretData: boolean): unknown {
  if (typeof value === "string") {
    if (value !== "" && isSecretData) return MASK;
    const masked = maskSecrets(value);
    return masked === value && isSecretField(name, value) ? MASK : masked;
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    // The lines of a log, or the arguments of a command.
    const isLines = value.length > 1 && value.every((item) => typeof item === "string" && !item.includes("\n"));
    const items = isLines ? maskSecrets(value.join("\n")).split("\n") : value;
    return items.map((item) => maskField(item, name, isSecretData));
  }
  const fields = value as Record<string, unknown>;
  const named = [fields.name, fields.key].find((each) => typeof each === "string");
  return Object.fromEntries(
    Object.entries(fields).map(([key, item]) => {
      const holdsData = fields.kind === "Secret" && (key === "data" || key === "stringData");
      return [key, maskField(item, key === "value" ? (named ?? name) : key, isSecretData || holdsData)];
    }),
  );
}

function isSecretField(name: string, value: string): boolean {
  return credentialNamed(name) !== undefined && findSecrets(JSON.stringify({ [name]: value })).length > 0;
}

/**
 * A piece of a text may hold a secret, or a part of one, without what gave it away there. One origin that hides a word
 * is enough: a message whose lines were joined has lost the structure that its evidence still shows.
 */
export function maskerOfPieces(origins: readonly string[]): (piece: string) => string {
  const withSecrets = origins.filter((whole) => maskSecrets(whole) !== whole);
  if (withSecrets.length === 0) return maskSecrets;
  const telling = [...new Set(withSecrets)].map((whole) => ({ whole, shown: maskSecrets(whole) }));
  const isHidden = (word: string): boolean =>
    telling.some(({ whole, shown }) => whole.includes(word) && !shown.includes(word));
  return (piece) => maskSecrets(piece).replace(/[\p{L}\d]{4,}/gu, (word) => (isHidden(word) ? MASK : word));
}
