/** Reads what stands between the logs: prompts, headings, remarks and plain text. These decide where a section begins. */
import type { Line } from "../block.ts";
import type { EntryWriter } from "../entries/entry-writer.ts";
import { envelopeOf, isOwnOutput } from "../envelopes/envelope.ts";
import { pickedLog } from "../generated/paste.ts";
import type { Writer } from "../records.ts";
import type { RawRecord } from "../sink.ts";
import { readProcess } from "./command.ts";
import { type ContainerRow, readContainerRow } from "./containers.ts";
import { type Context, defined } from "./context.ts";
import { type Frame, isOmission, readFrame } from "./frame.ts";
import { JobSteps } from "./job-steps.ts";
import { Section } from "./section.ts";
import { isProse } from "./wording.ts";

/** More commands for logs than this come from a script. */
const TYPED_BY_HAND = 3;
/** It stands before each document of a dump, which is no log for that. */
const YAML_START = "---";

export class SessionReader {
  /** A pod's own output may look like a prompt or a sentence, but no person wrote in it. */
  private readonly isPodLog: boolean;
  private readonly steps = new JobSteps();
  /** A command has named the section's writer, which is no pod. */
  private isUnderCommand = false;
  /** No person writes beneath a collector's heading, or between the logs that a script has printed. */
  private isUnattended = false;
  private podLogs = 0;
  private context: Context | undefined;

  constructor(
    private readonly source: string,
    private readonly origin: Writer,
    private readonly entries: EntryWriter,
    private readonly emit: (record: RawRecord) => void,
    private readonly noteContainer: (row: ContainerRow) => void,
  ) {
    this.isPodLog = origin.pod !== undefined;
  }

  frameOf({ text, envelope }: Line): Frame | undefined {
    if (envelope && isOwnOutput(envelope)) return undefined;
    const frame = this.steps.follow(text, readFrame(text));
    return this.isPodLog && typeof frame?.is !== "string" ? undefined : frame;
  }

  readFrame({ is, context, date, endsAt }: Frame, { number: line, text }: Line): void {
    const { source } = this;
    this.emit(
      typeof is === "string"
        ? { type: "marker", source, line, marker: is, text }
        : { type: "command", source, line, ...is, text },
    );
    if (context) {
      const isPodLog = (context.writer.pod ?? context.writer.workload) !== undefined;
      this.podLogs += Number(isPodLog);
      this.isUnattended = is === "section" || (isPodLog && this.podLogs > TYPED_BY_HAND);
      this.startSection({ isNamed: true, ...context, writer: { node: this.origin.node, ...context.writer } });
    }
    if (date) this.entries.section.noteDate(date.replaceAll("/", "-"), endsAt);
  }

  readText(line: Line): void {
    const { number, text } = line;
    const { source } = this;
    const body = text.trim();
    const row = readContainerRow(body);
    if (row) this.noteContainer(row);
    const isOwn = isOwnOutput(envelopeOf(line));
    const command = isOwn ? undefined : readProcess(body);
    const picked = this.context?.isWhole ? pickedLog(body) : undefined;
    if (picked && this.context) {
      const { pod, container } = picked;
      this.startSection({ ...this.context, writer: { ...this.context.writer, ...defined({ pod, container }) } });
      this.emit({ type: "marker", source, line: number, marker: "note", text });
    } else if (command) this.emit({ type: "command", source, line: number, ...command, text });
    else if (isOmission(body) || text === YAML_START)
      this.emit({ type: "marker", source, line: number, marker: "note", text });
    else if (body !== "") {
      const { section } = this.entries;
      // A script's remark ends a command's output too, but it may as well be a program's sentence, so it stays evidence.
      const isStamped = line.envelope?.format !== undefined;
      const prose = !this.isPodLog && !isOwn && (!isStamped || this.isUnderCommand) && isProse(body);
      // What follows someone's remark is another excerpt, by an unknown writer.
      if (prose && section.hasEntries && !this.isUnattended)
        this.startSection({ writer: this.origin, listing: section.listing });
      this.entries.addText(line, body, prose && !isStamped);
    }
  }

  private startSection(context: Context): void {
    this.context = context;
    this.isUnderCommand = context.writer !== this.origin && context.writer.pod === undefined;
    this.entries.startSection(new Section(this.source, context));
  }
}
