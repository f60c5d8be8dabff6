/** Puts into words an error that no signature describes. */
import { errorText, plainText, readErrorChain, splitFields } from "@k8slog/parse";
import { meaningOf } from "@k8slog/signatures";
import type { Wording } from "../episodes/episode.ts";
import { maskSecrets } from "../mask.ts";

const SELF_EXPLANATORY = 50;
const LONGEST_LEAF = 180;
const LONGEST_ERROR = 380;
const LEVEL = /^\[?(?:ERROR|FATAL|WARN|WARNING)\]? +(?=\S)/;
/** Wrappers that say nothing. */
const FILLER = /^(?:unknown|rpc error|code = \w+|error|err|fatal|exit status \d+)$/i;

const known = new WeakMap<Wording, UnknownError>();

export function readUnknownError(wording: Wording): UnknownError {
  const error = known.get(wording) ?? new UnknownError(wording);
  known.set(wording, error);
  return error;
}

class UnknownError {
  /** The innermost error, with as many steps before it as it needs to make sense. */
  readonly leaf: string;
  /** The whole of it, shortened in the middle. */
  readonly error: string;
  /** How many steps the error has. */
  readonly depth: number;
  readonly #whole: { leaf: string; text: string };

  constructor(wording: Wording) {
    // Masked while it is whole: a leaf or a shortened text may hold a secret without the name that gives it away.
    const written = maskSecrets(ownWords(wording)).replace(LEVEL, "");
    const text = errorText(wording.format, written);
    const chain = readErrorChain(text);
    const parts = [...(chain?.operations ?? []), chain?.leaf ?? text].filter((part) => !FILLER.test(part));
    const { message, fields } = splitFields(wording.format, written);
    this.depth = parts.length + Number(message !== written);
    let leaf = parts.pop() ?? text;
    while (leaf.length < SELF_EXPLANATORY && parts.length > 0) leaf = `${parts.pop()}: ${leaf}`;
    const error = (fields?.err ?? fields?.error) === undefined ? plainText(written) : `${message}: ${text}`;
    this.leaf = shortened(leaf.replace(/^"([^"]*)"+$/, "$1"), LONGEST_LEAF);
    this.error = shortened(error, LONGEST_ERROR);
    this.#whole = { leaf, text };
  }

  /** It takes a search through every kind of error, and most findings do not ask. */
  get meaning(): string | undefined {
    return meaningOf(this.#whole.leaf, this.#whole.text);
  }
}

/** Without an event's reason, or a panic's frames. */
function ownWords({ written, format, from }: Wording): string {
  if (from === "event" || from === "state") return written.slice(written.indexOf(": ") + 2);
  return format === "panic" ? (written.split("\n", 1)[0] as string) : written;
}

function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length / 2)}…${text.slice(-length / 2)}`;
}
