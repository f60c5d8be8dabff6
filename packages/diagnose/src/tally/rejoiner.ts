/**
 * People and mail programs break a long message between words, and no syntax shows where. So lines at the start of the input
 * that read on from each other are tried as one, and count as one only if a signature then knows a cause that none of them shows.
 */
import { type Position, type RawEntry, type RawRecord, soundsWrong, type TextRecord } from "@k8slog/parse";
import type { Examiner } from "./examiner.ts";
import type { LogTally } from "./log-tally.ts";

const MOST_RECORDS = 300;
const MOST_PIECES = 10;
const WIDTH = { least: 20, most: 200 };
const ENDS_MESSAGE = /[.!{}]$/;
/** A capital, a level, a stack frame or a table's row begins something new. */
const BEGINS_ANEW = /^\s*(?:[A-Z][a-z]+ |[A-Z]{3}|(?:error|fatal|warn\w*|info|debug|panic|at)\b|\S+ {2,}\S)/;

export class Rejoiner {
  private pieces: (RawEntry | TextRecord)[] = [];
  private position: Position | undefined;
  private seen = 0;

  constructor(
    private readonly examiner: Examiner,
    private readonly logs: LogTally,
  ) {}

  get isDone(): boolean {
    return this.seen > MOST_RECORDS;
  }

  /** Call before the record is counted. */
  add(record: RawRecord, position: Position | undefined): void {
    if (this.isDone) return;
    this.seen += 1;
    if (this.isDone || !this.goesOn(record)) this.flush();
    if (record.type !== "log" && (record.type !== "text" || record.prose)) return;
    this.pieces.push(record);
    this.position = position && { ...position };
  }

  flush(): void {
    const { pieces, position } = this;
    this.pieces = [];
    const [first, last] = [pieces[0], pieces.at(-1)];
    if (!first || !last || first === last || !position) return;
    if (!pieces.some(({ level, message }) => level === "error" || level === "fatal" || soundsWrong(message))) return;
    const message = pieces.map((piece) => piece.message.trim()).join(" ");
    const alone = pieces.flatMap((piece) => this.causesIn(piece.message));
    if (this.causesIn(message).every((id) => alone.includes(id))) return;
    const text = pieces.map((piece) => piece.text).join("\n");
    this.logs.add({ ...first, message, text, endLine: last.endLine ?? last.line }, position);
  }

  private goesOn(record: RawRecord): boolean {
    const last = this.pieces.at(-1);
    if (!last || record.type !== "text" || record.prose || this.pieces.length >= MOST_PIECES) return false;
    const { length } = last.text.slice(last.text.lastIndexOf("\n") + 1);
    return (
      record.source === last.source &&
      record.line === (last.endLine ?? last.line) + 1 &&
      length >= WIDTH.least &&
      length <= WIDTH.most &&
      !ENDS_MESSAGE.test(last.text.trimEnd()) &&
      !BEGINS_ANEW.test(record.text)
    );
  }

  private causesIn(message: string): string[] {
    const { candidates } = this.examiner.message("text", message).reading;
    return candidates.flatMap(({ signature }) => (signature.role === "cause" ? signature.id : []));
  }
}
