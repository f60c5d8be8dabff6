/** Searches every source of a capture. */
import { DialMaker } from "@k8slog/diagnose/views/dial";
import type { GrepView } from "@k8slog/diagnose/views/quotes";
import { UsageError } from "@k8slog/signatures/errors";
import { FilterCheck } from "../filter-check.ts";
import { isSelected, wantedNames } from "../selection.ts";
import type { Filters, Inquiry } from "./inquiry.ts";
import { type Found, Matches } from "./matches.ts";
import { revisit, type Visitor } from "./revisit.ts";
import { Search } from "./search.ts";

export interface GrepQuery extends Filters {
  pattern: RegExp;
  /** Gives each match too. */
  each?: boolean | undefined;
}

/** Case counts only where the pattern has a capital. What is no regular expression is looked for as it is. */
export function patternOf(given: string): RegExp {
  if (given === "") throw new UsageError("The pattern is empty.");
  const flags = /\p{Lu}/u.test(given.replace(/\\./g, "")) ? "m" : "im";
  try {
    return new RegExp(given, flags);
  } catch {
    return new RegExp(literal(given), flags);
  }
}

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export async function grep(inquiry: Inquiry, query: GrepQuery): Promise<GrepView> {
  const { pattern } = query;
  const period = await inquiry.periodOf(query);
  const wanted = wantedNames(query);
  const maker = new DialMaker();
  const check = new FilterCheck(wanted, period);
  const matches = new Matches(pattern, query.each === true);
  const hosts = new Set<string>();
  let search: Search | undefined;
  const add = (found: Found): void => {
    if (wanted.length > 0 && !(found.record && isSelected(wanted, found.record))) return;
    if (!inquiry.isGuarded || pattern.test(inquiry.censor(found.text, [...hosts]))) matches.add(found);
  };
  const account = await revisit(inquiry, {
    collected: (source) => maker.collected(source),
    filter: (text, from, to) =>
      search?.isWaiting === true && pattern.test(text.slice(text.lastIndexOf("\n", from) + 1, to)),
    takesEchoes: () => search?.isWaiting === false,
    visitor({ name }): Visitor {
      const own = new Search(name, pattern, add);
      search = own;
      return {
        lines(text, first): void {
          check.noteText(text);
          own.lines(text, first);
        },
        record(record, position): void {
          maker.record(record, position);
          check.noteRecord(record);
          const host =
            record.type === "object" && record.object.kind === "Node"
              ? record.object.name
              : position?.channel.writer.node;
          if (host) hosts.add(host);
          own.record(record, position, (period?.place(record, position) ?? "within") === "within");
        },
        end: () => own.end(),
      };
    },
  });
  if (inquiry.account.inputs.length === 0) inquiry.account = account;
  if (check.failures.size > 0) throw new UsageError([...check.failures.values()].join(" "));
  const view = matches.view(maker, (value) => inquiry.censor(value, [...hosts]));
  const isUnsearched = account.inputs.some(({ skipped, lines }) => skipped && skipped !== "empty" && lines === 0);
  if (view.count === 0 && isUnsearched)
    view.notes.push("The files that explain skips, such as configuration and binaries, were not searched.");
  return view;
}
