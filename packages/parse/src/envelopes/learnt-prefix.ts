/** Finds a prefix that no grammar lists by the known output behind it, and knows it again by its shape. */
import type { Line } from "../block.ts";
import { timeInPrefix, unknownPrefix } from "../generated/prefixes.ts";
import { remembered } from "../message/memo.ts";
import type { Writer } from "../records.ts";
import { guessLevel, isProse } from "../session/wording.ts";
import type { Stamp } from "../time/calendar.ts";
import { envelopeOf } from "./envelope.ts";

export interface Prefix {
  end: number;
  stamp?: Stamp | undefined;
  writer?: Writer | undefined;
  format?: string | undefined;
}

const LONGEST_PREFIX = 160;
/** The output after the prefix is known by this much of it. */
const LOOKED_AT = LONGEST_PREFIX + 200;
/** A time, a count or an elapsed time differs from line to line, and so may the padding around it. */
const VARYING_OR_SIGN = /(\d[\w.]*)|([ \t]+)|\W/g;
/** Plain words are the start of a sentence or of a longer key, and a dash is a list's. */
const MARKED = /[\d|│:\]>)\t]|\w[-/_.]\w/;
const BEGINS_A_MESSAGE = /(?:panic|Message|Output):|--\S+ $|\b(?:WARN|ERRO|FATA|CRIT|INFO|DEBU)/;

export class LearntPrefix {
  /** It has a word in it, so other lines will not start the same by chance. */
  readonly isNamed: boolean;
  private shape: RegExp | undefined;

  private constructor(
    /** Less its last blank. */
    private readonly sample: string,
    readonly depth: number,
    /** Otherwise the next line has to have it too. */
    readonly isSure: boolean,
  ) {
    this.isNamed = labelIn(sample) !== undefined;
  }

  /** A start that says something itself is part of the message. */
  static of(line: Line): LearntPrefix | undefined {
    const found = unknownPrefix(line.text.slice(0, LOOKED_AT));
    if (!found || found.end > LONGEST_PREFIX) return undefined;
    const prefix = line.text.slice(0, found.end);
    const sample = prefix.trim();
    const isSure = found.entry !== undefined;
    if (sample === "" || !(isSure || MARKED.test(prefix.trimStart())) || BEGINS_A_MESSAGE.test(prefix))
      return undefined;
    if (guessLevel(sample) !== undefined || isProse(sample)) return undefined;
    return new LearntPrefix(sample, envelopeOf(line).depth, isSure);
  }

  at(text: string): Prefix | undefined {
    this.shape ??= compiled(shapeOf(this.sample));
    const prefix = this.shape.exec(text)?.[0];
    if (prefix === undefined) return undefined;
    const stamp = timeInPrefix(prefix);
    const label = this.isNamed ? labelIn(prefix) : undefined;
    const format = stamp ? "timestamps" : this.isSure ? "prefixed" : undefined;
    return { end: prefix.length, stamp, writer: label === undefined ? undefined : { label }, format };
  }
}

function shapeOf(sample: string): string {
  const source = sample.replace(VARYING_OR_SIGN, (sign, number, blanks) =>
    number ? String.raw`\d[\w.]*` : blanks ? "[ \t]+" : `\\${sign}`,
  );
  return `^[ \t]*${source}(?:[ \t]|$)`;
}

const compiled = remembered((source) => new RegExp(source));

/** Its words, less those that start with a digit. */
function labelIn(prefix: string): string | undefined {
  return prefix.match(/(?<![\w.-])[A-Za-z][\w./-]*/g)?.join(" ");
}
