/** The terminal that text is laid out for, and the pieces that all text output is made of. */
import type { Severity, Step } from "@k8slog/diagnose/report";
import { inert } from "../printable.ts";
import { RISK_LABELS } from "../wording.ts";
import { hang, wrap } from "./columns.ts";

type Colour = "bold" | "dim" | "red" | "yellow" | "green" | "cyan";
/** A chalk instance is one. */
export type Paint = Record<Colour, (text: string) => string>;

export interface Layout {
  width: number;
  paint: Paint;
  verbose: boolean;
}

const PLAIN: Paint = { bold: String, dim: String, red: String, yellow: String, green: String, cyan: String };
const NARROWEST = 40;
/** Sentences are hard to read past this width, although log lines gain from every column. */
const WIDEST_PROSE = 100;

export const SEVERITY_COLOURS: Record<Severity, Colour> = {
  critical: "red",
  error: "red",
  warning: "yellow",
  info: "cyan",
};

export function toLayout({ width = 80, paint = PLAIN, verbose = false }: Partial<Layout>): Layout {
  return { width: Math.max(width, NARROWEST), paint, verbose };
}

export function narrowed(layout: Layout, by: number): Layout {
  return { ...layout, width: Math.max(layout.width - by, NARROWEST / 2) };
}

export function forProse(layout: Layout): Layout {
  return { ...layout, width: Math.min(layout.width, WIDEST_PROSE) };
}

export function prose(text: string, layout: Layout): string[] {
  return wrap(text, forProse(layout).width);
}

/** Puts a blank line between the blocks that have any lines. */
export function spaced(...blocks: string[][]): string[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index ? ["", ...block] : block));
}

export function toText(lines: string[]): string {
  return inert([...lines, ""].join("\n"));
}

/** A command is never wrapped or shortened, so that it can be copied. */
export function stepLines(label: string, steps: Step[], layout: Layout): string[] {
  const { paint } = layout;
  return steps.flatMap((step) => {
    const { command } = step;
    const commands = command
      ? hang(
          paint.dim("$ "),
          command
            .trimEnd()
            .split("\n")
            .map((line) => paint.cyan(line)),
        )
      : [];
    return hang(`${paint.bold(label.padEnd(5))}  `, [...stepText(step, narrowed(layout, 7)), ...commands]);
  });
}

function stepText({ text, risk }: Step, layout: Layout): string[] {
  if (!risk) return prose(text, layout);
  const label = RISK_LABELS[risk];
  const [first = "", ...rest] = prose(`${label} ${text}`, layout);
  return [layout.paint[risk === "destructive" ? "red" : "yellow"](label) + first.slice(label.length), ...rest];
}
