/** The paths that a command is given, and the help that says so. */
import { isatty } from "node:tty";
import { UsageError } from "@k8slog/signatures/errors";
import type { Arguments, Argv } from "yargs";

export const STANDARD_INPUT = "-";

export function withHelp<Flags>(command: Argv<Flags>, usage: string, examples: string[]): Argv<Flags> {
  return command.usage(usage).example(examples.map((example): [string] => [example]));
}

/** yargs drops a lone `-` from declared positionals and keeps what follows `--` apart, so paths are read from `_`. */
export function takesPaths<Flags>(command: Argv<Flags>, usage: string, examples: string[] = []): Argv<Flags> {
  return withHelp(command, usage, examples).strictCommands(false);
}

/** `words` is how many words name the command. */
export function pathsOf({ _: given }: Pick<Arguments, "_">, words = 1): string[] {
  return given.slice(words).map(String);
}

/** A command would wait on a terminal for input that its user does not know to type. */
export class NoInputError extends UsageError {}

export function inputPaths(flags: Pick<Arguments, "_">): string[] {
  const paths = pathsOf(flags);
  if (paths.length > 0) return paths;
  if (!isatty(0)) return [STANDARD_INPUT];
  throw new NoInputError("Give a path or pipe a log in. To paste one, give - and end with Ctrl-D.");
}
