/** The command line as a whole: its commands, its help and its usage errors. */
import { UsageError } from "@k8slog/signatures/errors";
import yargs, { type Argv } from "yargs";
import { version } from "../../../package.json";
import { collectCommand } from "./collect/command.ts";
import { askCommands } from "./commands/ask.ts";
import { explainCommand } from "./commands/explain.ts";
import { parseCommand } from "./commands/parse.ts";
import { signaturesCommand } from "./commands/signatures.ts";
import { complete } from "./completion.ts";
import { checkSwitches, REPORT_FLAGS } from "./flags.ts";
import { withHelp } from "./input.ts";
import { scanCommand } from "./scan/command.ts";
import { suggestion } from "./suggest.ts";

declare module "yargs" {
  /** What yargs has and its published types lack. */
  interface Argv<T> {
    usageConfiguration(configuration: { "hide-types": boolean }): Argv<T>;
  }
}

/** What yargs hands to a check, which its published types take for the aliases alone. */
interface Declared {
  boolean: string[];
  alias: Record<string, string[]>;
}

const WIDEST_HELP = 100;

const USAGE = `$0 <command>

Finds the root cause in Kubernetes logs, events and support bundles, offline.`;

const EXAMPLES = [
  "journalctl -u kubelet | $0 explain",
  "kubectl describe pod web-0 | $0 explain",
  "$0 explain bundle.tar.gz",
  "$0 scan 'bundles/*.tgz'",
];

export function program(args: string[]): Argv {
  // yargs lays out the help on every run, and wrapping it would take as long as a small analysis.
  const showsHelp = args.some((word) => /^(?:--help|-h|help)$/.test(word));
  return withHelp(yargs(), USAGE, EXAMPLES)
    .scriptName("k8slog")
    .command(explainCommand)
    .command(askCommands)
    .command(parseCommand)
    .command(scanCommand)
    .command(collectCommand)
    .command(signaturesCommand)
    .completion("completion", "Print the shell completion script", complete)
    .demandCommand(1, "Give a command. See k8slog --help.")
    .epilogue("A flag can also be set by a variable: K8SLOG_FAIL_ON for --fail-on.")
    .version(version)
    .alias("help", "h")
    .locale("en")
    .wrap(showsHelp ? Math.min(process.stdout.columns || 80, WIDEST_HELP) : null)
    .usageConfiguration({ "hide-types": true })
    .parserConfiguration({
      "camel-case-expansion": false,
      "dot-notation": false,
      "greedy-arrays": false,
      "parse-positional-numbers": false,
    })
    .strictCommands()
    .strictOptions()
    .check((_, declared) => checkSwitches(args, switchesOf(declared as unknown as Declared)))
    .recommendCommands()
    .exitProcess(false)
    .fail((message, error) => {
      throw !error || error.name === "YError" ? new UsageError(reworded(message ?? error.message, args)) : error;
    });
}

function switchesOf({ boolean, alias }: Declared): string[] {
  return boolean.flatMap((name) => [name, ...(alias[name] ?? [])]);
}

/** Puts yargs's complaint on one line, with a way on. */
function reworded(message: string, args: string[]): string {
  const [, flag] = /^Unknown arguments?: ([^,]+)/.exec(message) ?? [];
  if (flag) {
    const typed = args.find((word) => word.startsWith("-") && word.includes(flag))?.split("=")[0] ?? flag;
    const known = ["follow", ...Object.keys(REPORT_FLAGS)].map((name) => `--${name}`);
    return `Unknown flag ${typed}. ${suggestion(typed, known.includes(typed) ? [] : known, "See --help.")}`;
  }
  return message
    .replace(/^Invalid values:\s+Argument: (\S+), Given: (.*), Choices: (.*)[\s\S]*/, "--$1 must be one of $3, not $2.")
    .replace(
      /^Not enough arguments following: (.*)/,
      (_, name) => `${name.length > 1 ? "--" : "-"}${name} needs a value.`,
    )
    .replace(/^Not enough non-option arguments.*/, "An argument is missing. See --help.")
    .replace(/^Unknown commands?: .*/, "$&. See k8slog --help.")
    .replace(/^Did you mean/, "Unknown command. $&");
}
