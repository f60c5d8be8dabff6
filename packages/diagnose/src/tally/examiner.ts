/** Examines each distinct message once. Values are cached by the whole message, never by its template. */
import { type CommandRecord, detached, Memo, readMentions, templateOf } from "@k8slog/parse";
import { type Catalogue, ErrorReader, type Reading } from "@k8slog/signatures";
import type { Examined } from "./sighting.ts";

const MOST_MESSAGES = 8000;

export class Examiner {
  readonly errors = new ErrorReader();
  private readonly known = new Memo<Examined>(MOST_MESSAGES);

  constructor(
    private readonly catalogue: Catalogue,
    private readonly caching: boolean,
  ) {}

  /** Whether a line holds a phrase of anything but noise, at a fraction of the cost of examining it. */
  mayMatter(message: string): boolean {
    return !this.caching || this.catalogue.matcher.filter(message, 0, message.length);
  }

  /** `reason` is an event's. */
  message(format: string, message: string, reason?: string): Examined {
    const examine = (written: string): Examined =>
      describe(this.catalogue.matcher.read(format, written, this.errors, reason), format, written);
    const known = this.caching ? this.known.get(message, examine) : undefined;
    return known?.format === format ? known : examine(detached(message));
  }

  command(record: CommandRecord): Examined {
    const reading = this.catalogue.matcher.readCommand(record);
    return describe(reading, "command", reading.message.text);
  }
}

function describe(reading: Reading, format: string, written: string): Examined {
  const { message, candidates } = reading;
  const mentions = readMentions(message.text);
  const isNoise = candidates.every(({ signature }) => signature.role === "noise");
  const matches = candidates.map(({ signature, rule, values }) =>
    [
      signature.id,
      signature.match.indexOf(rule),
      values.pod,
      values.node,
      ...signature.per.map((name) => values[name]),
    ].join(),
  );
  const what =
    matches.length > 0
      ? [...matches, message.knownError?.peer.address, isNoise ? undefined : mentions.object?.name, mentions.unit].join(
          " ",
        )
      : templateOf(message.text);
  const captured = candidates.flatMap(({ values }) => Object.values(values));
  // Of two lines that give the same values, a much longer one probably says more.
  const richness = captured.length + Math.floor(Math.log2(1 + message.text.length)) / 100;
  return { reading, mentions, format, written, key: what, richness, captured: captured.join(), sighting: undefined };
}
