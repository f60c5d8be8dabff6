/** Reads an ordinary command line without yargs, which takes a tenth of a paste's time. A property test holds the two equal. */
import { parseArgs } from "node:util";
import type { Options as Flag, InferredOptionTypes } from "yargs";
import { fromEnvironment } from "./environment.ts";

export type Given<Flags extends Record<string, Flag>> = InferredOptionTypes<Flags> & { _: string[] };

/** Words to which yargs gives a meaning of its own. */
const SPECIAL = /^(?:help|true|false|--|-[^-].+|)$|=(?!\w)|["']/s;

/** Gives nothing for a mistake or anything unusual, which are left to yargs. */
export function plainFlags<Flags extends Record<string, Flag>>(args: string[], flags: Flags): Given<Flags> | undefined {
  if (args.some((word) => SPECIAL.test(word))) return undefined;
  const parsed = parsedWith(args, flags);
  if (!parsed) return undefined;
  const given: Record<string, unknown> = { ...fromEnvironment(flags, process.env), ...parsed.values };
  for (const [name, { type, choices, default: usual }] of Object.entries(flags)) {
    const value = given[name];
    if (value === undefined) given[name] = usual;
    else if (type === "number" || [value].flat().includes("-") || choices?.includes(value as string) === false)
      return undefined;
  }
  return { ...given, _: parsed.positionals } as Given<Flags>;
}

function parsedWith(args: string[], flags: Record<string, Flag>): ReturnType<typeof parseArgs> | undefined {
  if (!args.some((word) => word.startsWith("-"))) return { values: {}, positionals: args };
  const options = Object.entries(flags).map(([name, { type, array = false, alias }]) => [
    name,
    { type: type === "boolean" ? type : "string", multiple: array, ...(alias && { short: alias }) },
  ]);
  try {
    return parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true });
  } catch {
    return undefined;
  }
}
