/** Examines each distinct message once. Values are cached by the whole message, never by its template. */
import { entityKey } from "@k8slog/cluster";
import {
  type CommandRecord,
  detached,
  Memo,
  type Mentions,
  readAddresses,
  readMentions,
  templateOf,
} from "@k8slog/parse";
import { type Catalogue, ErrorReader, type Glance, isForCallers, type Reading } from "@k8slog/signatures";
import type { Log } from "./logs.ts";
import type { Examined, Sighting } from "./sighting.ts";

const MOST_MESSAGES = 8000;
/** A longer event names something of its own, and seldom comes twice. */
const SHORT_MESSAGE = 60;

export class Examiner {
  readonly errors = new ErrorReader();
  private readonly known = new Memo(MOST_MESSAGES, (written, format: string) => this.examine(format, written));
  private readonly knownEvents = new Memo(MOST_MESSAGES, (written, reason: string) =>
    this.examine("event", written, reason),
  );
  private readonly glances = new Memo(MOST_MESSAGES, (written, reason: string) =>
    this.catalogue.matcher.glance(written, this.errors, reason),
  );

  constructor(
    private readonly catalogue: Catalogue,
    private readonly caching: boolean,
  ) {}

  /** Whether a message of this log is worth examining, at a fraction of the cost. */
  mayMatter(message: string, { clues }: Log): boolean {
    return !this.caching || this.catalogue.matcher.mayMatter(message, 0, message.length, clues);
  }

  message(format: string, message: string): Examined {
    const known = this.caching ? this.known.get(message, format) : undefined;
    return known?.format === format ? known : this.examine(format, detached(message));
  }

  event(reason: string, message: string): Examined {
    const text = `${reason}: ${message}`;
    return this.caching ? this.knownEvents.get(text, reason) : this.examine("event", detached(text), reason);
  }

  /** What an event matches, without the values, for one that is unlikely to be kept. */
  glanceAtEvent(reason: string, message: string): Glance | undefined {
    const text = `${reason}: ${message}`;
    return this.caching && message.length <= SHORT_MESSAGE
      ? this.glances.get(text, reason)
      : this.catalogue.matcher.glance(text, this.errors, reason);
  }

  command(record: CommandRecord): Examined {
    const reading = this.catalogue.matcher.readCommand(record);
    return new LazilyExamined(reading, "command", reading.message.text);
  }

  private examine(format: string, written: string, reason?: string): Examined {
    return new LazilyExamined(this.catalogue.matcher.read(format, written, this.errors, reason), format, written);
  }
}

/** One program's failures to reach two services are two faults. */
function calleeIn({ message, candidates }: Reading): string | undefined {
  const isCall = candidates.some(({ signature }) => signature.explainedBy.some(isForCallers));
  return isCall ? readAddresses(message.text)[0]?.host : undefined;
}

/** Most messages are never counted, so all but the reading is worked out on first use. */
class LazilyExamined implements Examined {
  sighting: Sighting | undefined;
  private knownMentions: Mentions | undefined;
  private knownKey: string | undefined;
  private knownRichness: number | undefined;
  private knownCaptured: string | undefined;

  constructor(
    readonly reading: Reading,
    readonly format: string,
    readonly written: string,
  ) {}

  get mentions(): Mentions {
    this.knownMentions ??= readMentions(this.reading.message.text);
    return this.knownMentions;
  }

  get key(): string {
    const { reading } = this;
    this.knownKey ??= reading.candidates.length > 0 ? faultKey(this) : templateOf(reading.message.text);
    return this.knownKey;
  }

  get richness(): number {
    this.knownRichness ??= richnessOf(this.reading);
    return this.knownRichness;
  }

  get captured(): string {
    this.knownCaptured ??= this.reading.candidates.flatMap(({ values }) => Object.values(values)).join();
    return this.knownCaptured;
  }
}

function faultKey({ reading, mentions: { object, unit } }: Examined): string {
  const { message, candidates } = reading;
  const isNoise = candidates.every(({ signature }) => signature.role === "noise");
  const parts: (string | undefined)[] = candidates.map(({ signature, rule, values }) => {
    const { namespace = "", pod = "", node = "" } = values;
    let match = `${signature.id},${signature.match.indexOf(rule)},${namespace},${pod},${node}`;
    for (const name of signature.per) match += `,${values[name] ?? ""}`;
    return match;
  });
  parts.push(
    message.knownError?.peer.address ?? (isNoise ? undefined : calleeIn(reading)),
    isNoise || !object ? undefined : entityKey(object),
    unit,
  );
  return parts.join(" ");
}

/** Of two lines that give as many values, a much longer one probably says more. */
function richnessOf({ message, candidates }: Reading): number {
  const count = candidates.reduce((sum, { values }) => sum + Object.keys(values).length, 0);
  return count + Math.floor(Math.log2(1 + message.text.length)) / 100;
}
