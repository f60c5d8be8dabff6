/** Fills a signature's steps with an incident's values, as far as they can be trusted. */

import { perPart } from "@k8slog/cluster";
import type { Values } from "../match/message.ts";
import type { Signature, WrittenStep } from "../schema.ts";
import { fillCommand, fillText, placeholdersOf } from "../template.ts";
import { printsSecret } from "./disclosure.ts";
import { effectOfCommand, effectOfWords } from "./effects.ts";
import { expectationOf, fitsPlace, isPath } from "./places.ts";
import { isWhole, type Origin } from "./whole.ts";

interface Occurrence {
  signature: Signature;
  /** As the input gave them. */
  values: Values;
  /** As the report shows them, masked and shortened. */
  shown: Values;
  origins: readonly Origin[];
}

type FilledStep = Omit<WrittenStep, "expects">;

export function fillSteps(occurrence: Occurrence): Record<"checks" | "fixes", FilledStep[]> {
  const { checks, fixes } = occurrence.signature;
  return {
    checks: checks.map((step) => fillStep(step, false, occurrence)),
    fixes: fixes.map((step) => fillStep(step, true, occurrence)),
  };
}

/** What holds for a step whatever its values are. */
interface Guard {
  /** Its command with no values in it. */
  blank: string;
  inText: string[];
  inCommand: string[];
  /** These are asked for only where a value is at hand, since their patterns take long to compile. */
  changes(): boolean;
  isRisky(): boolean;
}

const guardOf = perPart(({ text, command = "", risk }: WrittenStep): Guard => {
  const blank = fillCommand(command, {});
  const namesIn = (template: string): string[] => [...new Set(placeholdersOf(template).map(({ name }) => name))];
  let changes: boolean | undefined;
  let isRisky: boolean | undefined;
  return {
    blank,
    inText: namesIn(text),
    inCommand: namesIn(command),
    changes: () => (changes ??= !["none", "unknown"].includes(risk ?? effectOfCommand(blank))),
    // Words can send the reader to delete a file as well as a command can.
    isRisky: () => (isRisky ??= risk !== undefined || effectOfWords(text) !== "none"),
  };
});

function fillStep(step: WrittenStep, isFix: boolean, { signature, values, shown, origins }: Occurrence): FilledStep {
  const { text, command, risk } = step;
  const guard = guardOf(step);
  const isKnown = (name: string): boolean => Object.hasOwn(shown, name);
  const isExpected = (name: string): boolean => expectationOf(step, name) !== undefined;
  const inCommand = guard.inCommand.filter(isKnown);
  const changes = isFix || ((risk !== undefined || inCommand.length > 0) && guard.changes());
  const inText = guard.inText.filter(
    (name) => isKnown(name) && (isExpected(name) || (isFix && isPath(name, shown[name] as string) && guard.isRisky())),
  );
  const withheld: string[] = [];
  let isMisplaced = false;
  for (const name of (changes ? inCommand : inCommand.filter(isExpected)).concat(inText)) {
    const value = shown[name] as string;
    const isCut = value !== values[name] || !isWhole(name, value, origins);
    if (!isCut && fitsPlace(name, value, step, signature)) continue;
    withheld.push(name);
    isMisplaced ||= !isCut;
  }
  const filled: FilledStep = { text: fillText(text, shown, withheld) };
  // A whole value from the wrong place is a sign that the line is about something else, so no blank invites it in.
  if (command !== undefined && !(changes && isMisplaced))
    filled.command = withoutDisclosure(command, guard.blank, shown, withheld);
  if (risk !== undefined) filled.risk = risk;
  return filled;
}

/** `cat {file}` is harmless until the line names a key. */
function withoutDisclosure(command: string, blank: string, values: Values, withheld: readonly string[]): string {
  const filled = fillCommand(command, values, withheld);
  if (filled === blank || !printsSecret(filled) || printsSecret(blank)) return filled;
  const disclosing = Object.entries(values).filter(([name, value]) =>
    printsSecret(fillCommand(command, { [name]: value })),
  );
  return fillCommand(
    command,
    values,
    disclosing.length > 0 ? [...withheld, ...disclosing.map(([name]) => name)] : Object.keys(values),
  );
}
