/** One writer's log, wherever the capture keeps it. */
import { uniqueBy } from "@k8slog/diagnose/collections";
import { maskLog } from "@k8slog/diagnose/mask-lines";
import type { LazyList, LogsView } from "@k8slog/diagnose/views/quotes";
import type { LogPart, WriterLog } from "@k8slog/diagnose/views/writers";
import type { Channel } from "@k8slog/parse";
import type { Origin } from "@k8slog/sources";
import { choose, type LogsQuery } from "./choose-log.ts";
import type { Filters, Inquiry } from "./inquiry.ts";
import { listed } from "./names.ts";
import { type Line, revisit, split } from "./revisit.ts";

/** From this line on, up to the next stretch, the lines are this channel's. */
interface Stretch {
  line: number;
  channel: Channel | undefined;
  /** Unset before the first time in its log. */
  isWithin: boolean | undefined;
}

/** Two lists, since an object for each line of a long log would keep the garbage collector busy. */
interface Lines {
  numbers: number[];
  texts: string[];
}

export async function logs(inquiry: Inquiry, query: LogsQuery): Promise<LogsView> {
  const { chosen, notes } = await choose(inquiry, query);
  const linesOf = await read(inquiry, chosen, query);
  const found = chosen.flatMap(({ name, writer: { node, previous }, parts }) =>
    parts.flatMap((part) => {
      const lines = linesOf.get(part);
      const [line, endLine] = [lines?.numbers[0], lines?.numbers.at(-1)];
      const heading = inquiry.redacted({ name, node, previous, source: part.channel.source });
      return lines && line && endLine ? { ...heading, line, endLine, lines } : [];
    }),
  );
  const masked = maskLog(found.map(({ lines }) => lines.texts));
  const parts = found.map((part, at) => {
    // A name to redact may be learnt from any line.
    const texts = inquiry.options.redact ? inquiry.censor(masked[at]?.join("\n") ?? "").split("\n") : masked[at];
    return { ...part, lines: numbered({ ...part.lines, texts: texts ?? [] }) };
  });
  const copies = [...new Set(chosen.flatMap((log) => log.copies.map(({ channel }) => channel.source)))];
  if (copies.length > 0) notes.push(`Left out, since it covers no other time: the same log in ${listed(copies)}.`);
  if ((query.since ?? query.until) && chosen.some((log) => log.parts.some(isUntimed)))
    notes.push("--since and --until cannot apply to a log without times, so all of it is here.");
  if (parts.length === 0) notes.push("No line of this log is within --since and --until.");
  return { parts, notes: inquiry.redacted(notes) };
}

function numbered({ numbers, texts }: Lines): LazyList<Line> & { toJSON(): Line[] } {
  const slice = (from: number, to: number): Line[] =>
    numbers.slice(from, to).map((line, at) => ({ line, text: texts[from + at] ?? "" }));
  return { length: numbers.length, slice, toJSON: () => slice(0, numbers.length) };
}

async function read(inquiry: Inquiry, chosen: readonly WriterLog[], filters: Filters): Promise<Map<LogPart, Lines>> {
  const period = await inquiry.periodOf(filters);
  const parts = chosen.flatMap((log) => log.parts);
  const linesOf = new Map<LogPart, Lines>();
  await revisit(inquiry, {
    sources: parts.map(({ channel }) => channel.source),
    // Without a period, all that counts of a line is whose it is.
    filter: period ? undefined : () => false,
    takesEchoes: period ? undefined : () => true,
    visitor({ name, origin }) {
      const texts: string[] = [];
      const stretches: Stretch[] = [{ line: 1, channel: undefined, isWithin: undefined }];
      const own = parts.filter(({ channel }) => channel.source === name);
      const whole = own.find(({ channel }) => isFileOf(origin, channel));
      return {
        needsNoRecords: whole !== undefined && !period,
        lines: (text) => void texts.push(text),
        record(record, position): void {
          const isFrame =
            record.type === "marker" ? record.marker === "section" : record.type === "command" && !origin.pod;
          if (!position && !isFrame) return;
          const last = stretches.at(-1) as Stretch;
          const channel = position?.channel;
          const isWithin = Number.isNaN(position?.at) ? undefined : period?.place(record, position) === "within";
          if (channel !== last.channel || isWithin !== last.isWithin)
            stretches.push({ line: record.line, channel, isWithin });
        },
        end(): void {
          const lines = texts.flatMap(split);
          const channels = uniqueBy(stretches, ({ channel }) => channel).map(({ channel }) => channel);
          const partOf = new Map(
            channels.map((channel) => [channel, whole ?? own.find((part) => isTwin(part.channel, channel))]),
          );
          for (const [at, { line: from, channel, isWithin }] of stretches.entries()) {
            const part = partOf.get(channel);
            if (!part || (period && !(isWithin ?? (filters.since === undefined || isUntimed(part))))) continue;
            const kept = linesOf.get(part) ?? { numbers: [], texts: [] };
            linesOf.set(part, kept);
            const to = stretches[at + 1]?.line ?? lines.length + 1;
            for (let line = from; line < to; line += 1) {
              kept.numbers.push(line);
              kept.texts.push(lines[line - 1] ?? "");
            }
          }
        },
      };
    },
  });
  return linesOf;
}

function isUntimed({ from }: LogPart): boolean {
  return Number.isNaN(from.ms);
}

/** A unit's own file also has what systemd says of it, and a container's whatever it printed. */
function isFileOf({ container, pod, program }: Origin, { writer }: Channel): boolean {
  if (container !== undefined) return container === writer.container;
  return pod === undefined && writer.pod === undefined && program !== undefined && program === writer.program;
}

/** The same channel, in another reading. */
function isTwin(a: Channel, b: Channel | undefined): boolean {
  const key = ({ writer, containerId, timeline }: Channel): string =>
    JSON.stringify([writer, containerId, timeline.first]);
  return b !== undefined && key(a) === key(b);
}
