/** Keeps the start of the input, which is all of a paste, so that advice can use what stands beside a finding's lines. */
import { type CommandRecord, detached, type RawRecord } from "@k8slog/parse";
import type { Evidence } from "../report.ts";

const MOST_LINES = 300;
const LONGEST_LINE = 1000;
const FOLLOWING = 4;

export class Paste {
  readonly commands: CommandRecord[] = [];
  private readonly kept: Pick<Evidence, "source" | "line" | "text">[] = [];

  get isFull(): boolean {
    return this.kept.length >= MOST_LINES;
  }

  add(record: RawRecord): void {
    if (this.isFull || record.type === "object" || (record.type === "text" && record.prose)) return;
    if (record.type === "command") this.commands.push(structuredClone(record));
    for (const [index, text] of record.text.split("\n", 2 * FOLLOWING).entries()) {
      const whole = text.length <= LONGEST_LINE ? text : `${text.slice(0, LONGEST_LINE)}…`;
      this.kept.push({ source: record.source, line: record.line + index, text: detached(whole) });
    }
  }

  get lines(): string[] {
    return this.kept.map(({ text }) => text);
  }

  /** Up to the next command. */
  after({ source, line }: Evidence): string[] {
    const next =
      this.commands.find((each) => each.source === source && each.line > line)?.line ?? Number.POSITIVE_INFINITY;
    const end = Math.min(line + FOLLOWING + 1, next);
    return this.kept
      .filter((each) => each.source === source && each.line > line && each.line < end)
      .map(({ text }) => text);
  }
}
