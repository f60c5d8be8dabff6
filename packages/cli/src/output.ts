/** Standard output and standard error: results go to the one, and all else to the other. */
import { fstatSync, writeFileSync, writeSync } from "node:fs";
import { isatty } from "node:tty";
import { inert, printable } from "@k8slog/report/printable";
import { shorten } from "@k8slog/report/text/columns";
import { type Layout, toLayout } from "@k8slog/report/text/layout";
import { exit, STATUS, setStatus } from "./exit.ts";
import { standard } from "./streams.ts";

const [STANDARD_OUTPUT, STANDARD_ERROR] = [1, 2];
/** Every pipe takes this much without a wait, during which Ctrl-C would not be heard. */
const ROOM_IN_PIPE = 16_000;
const CLEAR_LINE = "\r\x1b[K";
let isStatusShown = false;
let hasPrinted = false;

/** Resolves when the reader has taken the text. When nobody reads any more, the process ends quietly. */
export async function print(text: string): Promise<void> {
  if (isatty(STANDARD_OUTPUT)) showStatus("");
  const error = await write(text);
  if (!error) return;
  if (error.code !== "EPIPE") {
    warn(`Cannot write the output: ${error.message}`);
    setStatus(STATUS.trouble);
  }
  await exit();
}

async function write(text: string): Promise<NodeJS.ErrnoException | null | undefined> {
  let rest: string | Buffer = text;
  try {
    // Node's own stream takes a write that a full disk cut short for a whole one.
    if (fstatSync(STANDARD_OUTPUT).isFile()) return void writeFileSync(STANDARD_OUTPUT, text);
    // A short report is written before that stream could be set up.
    if (!hasPrinted && Buffer.byteLength(text) <= ROOM_IN_PIPE && !isatty(STANDARD_OUTPUT))
      rest = Buffer.from(text).subarray(writeSync(STANDARD_OUTPUT, text));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return error as NodeJS.ErrnoException;
  }
  hasPrinted = true;
  return rest.length === 0 ? undefined : new Promise((done) => standard("stdout").write(rest, done));
}

export function warn(message: string): void {
  showStatus("");
  standard("stderr").write(`k8slog: ${inert(printable(message))}\n`);
}

/** Shows one line on a terminal until the next status or output takes its place. `""` clears it. */
export function showStatus(text: string): void {
  if (!(text || isStatusShown) || !isatty(STANDARD_ERROR) || process.env.TERM === "dumb") return;
  isStatusShown = text !== "";
  const line = printable(text).replaceAll("\n", " ");
  standard("stderr").write(CLEAR_LINE + shorten(line, (process.stderr.columns || 80) - 1));
}

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !/^(?:0|false)$/.test(FORCE_COLOR) : isatty(STANDARD_OUTPUT) && TERM !== "dumb";
}

export async function terminalLayout({ color, verbose }: { color?: boolean; verbose?: boolean }): Promise<Layout> {
  const paint = (color ?? wantsColour()) ? new (await import("chalk")).Chalk({ level: 1 }) : undefined;
  return toLayout({ width: (isatty(STANDARD_OUTPUT) && process.stdout.columns) || undefined, paint, verbose });
}
