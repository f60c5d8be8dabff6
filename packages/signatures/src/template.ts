/** Fills a signature's text with an incident's values: `{name}`, `{name|fallback}` and `[[ optional {name}]]`. */
import { perText } from "@k8slog/cluster";

const PLACEHOLDER = /\{([A-Za-z]\w*)(?:\|([^{}]*))?\}/g;
const OPTIONAL = /\[\[(.*?)\]\](?!\])/gs;
const SAFE_IN_SHELL = /^[\w@%+=:,./-]+$/;
/** `dig` takes its options after `+`, and its server after `@`. */
const OPTION = /^[-+@]/;
/** Here a second shell reads the word, after the first has taken its quotes off. */
const READ_AGAIN = /\$\([^)]*$|`|\b(?:sh|bash|su) (?:\S+ )*-\w*c |\b(?:eval|ssh|watch) /;
const NONE: readonly string[] = [];

interface Blank {
  name: string;
  fallback: string | undefined;
  /** All of the template that comes before it, and what stands between it and the next. */
  before: string;
  after: string;
}

interface Form {
  opening: string;
  blanks: Blank[];
}

type Write = (value: string, before: string) => string | undefined;
type Values = Readonly<Record<string, string>>;

export const placeholdersOf: (template: string) => readonly { name: string; optional: boolean }[] = perText(
  (template) => {
    const required = new Set(
      [...template.replace(OPTIONAL, "").matchAll(PLACEHOLDER)]
        .filter((found) => found[2] === undefined)
        .map((found) => found[1]),
    );
    return [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => ({ name, optional: !required.has(name) }));
  },
);

/** A value that is `withheld` is shown as `<name>`: its fallback would name something that the input did not. */
export function fillText(template: string, values: Values, withheld = NONE): string {
  return fill(template, values, withheld, String);
}

/** A value stays one literal word, inside the template's own quotes too, and never becomes an option. */
export function fillCommand(template: string, values: Values, withheld = NONE): string {
  return fill(template, values, withheld, asOneWord);
}

function asOneWord(value: string, before: string): string | undefined {
  if (OPTION.test(value) && mayBeOption(before)) return undefined;
  if (SAFE_IN_SHELL.test(value)) return value;
  if (READ_AGAIN.test(before)) return undefined;
  const quoted = `'${value.replaceAll("'", "'\\''")}'`;
  const open = openQuote(before.replace(PLACEHOLDER, ""));
  return open + quoted + open;
}

/** As a manual shows it, with `<name>` for each value. */
export function describeTemplate(template: string): string {
  return template.replace(OPTIONAL, "$1").replace(PLACEHOLDER, "<$1>");
}

function fill(template: string, values: Values, withheld: readonly string[], write: Write): string {
  const { opening, blanks } = formsOf(template)(values);
  let filled = opening;
  for (const { name, fallback, before, after } of blanks) {
    const isKnown = Object.hasOwn(values, name);
    const written = isKnown && !withheld.includes(name) ? write(values[name] as string, before) : undefined;
    filled += (written ?? (isKnown ? undefined : fallback) ?? `<${name}>`) + after;
  }
  return filled;
}

/** A template has a form for each choice of its optional parts, which the values at hand decide. */
const formsOf = perText((template): ((values: Values) => Form) => {
  const needs = [...template.matchAll(OPTIONAL)].map(([, inner = ""]) =>
    placeholdersOf(inner).filter(({ optional }) => !optional),
  );
  const formWith = perText((choice) => {
    let index = 0;
    return formOf(template.replace(OPTIONAL, (_, inner: string) => (choice[index++] === "+" ? inner : "")));
  });
  return (values) => {
    let choice = "";
    for (const needed of needs) choice += needed.every(({ name }) => Object.hasOwn(values, name)) ? "+" : "-";
    return formWith(choice);
  };
});

function formOf(text: string): Form {
  const found = [...text.matchAll(PLACEHOLDER)];
  const blanks = found.map(({ 0: whole, 1: name = "", 2: fallback, index }, at) => ({
    name,
    fallback,
    before: text.slice(0, index),
    after: text.slice(index + whole.length, found[at + 1]?.index),
  }));
  return { opening: text.slice(0, found[0]?.index), blanks };
}

/** At the start of a word, unless it is the pattern that grep was told to expect. */
function mayBeOption(before: string): boolean {
  return /(?:^|[\s;|&(])["']*$/.test(before) && !/\bgrep [^;|&]*(?<= )(?:-e|--) ["']?$/.test(before);
}

function openQuote(command: string): string {
  let open = "";
  for (let at = 0; at < command.length; at += 1) {
    const char = command[at];
    if (char === "\\" && open !== "'") at += 1;
    else if (char === open) open = "";
    else if (open === "" && (char === "'" || char === '"')) open = char;
  }
  return open;
}
