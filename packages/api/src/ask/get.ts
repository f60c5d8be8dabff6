/** The objects of a kind, or one object's own text and events. */
import { areNamesakes, meets } from "@k8slog/cluster";
import { maskValue } from "@k8slog/diagnose/mask";
import { eventRows, type GetView, objectRows } from "@k8slog/diagnose/views/listing";
import type { EventRecord } from "@k8slog/parse";
import { kindOf, knownKind } from "@k8slog/parse/kubectl/kinds";
import type { ObjectState, Requirement } from "@k8slog/parse/kubectl/object-state";
import { readSelector } from "@k8slog/parse/kubectl/selector";
import { UsageError } from "@k8slog/signatures/errors";
import { focusOf, wantedNames } from "../selection.ts";
import type { Filters, Inquiry } from "./inquiry.ts";
import { listed, notFound } from "./names.ts";
import { type Line, linesOf } from "./revisit.ts";

export interface GetQuery extends Filters {
  /** `pods`, `deploy,svc`, `all` or `pod/web-0`. */
  resource: string;
  selector?: string | undefined;
  wide?: boolean | undefined;
  /** Keeps an object's `managedFields`. */
  whole?: boolean | undefined;
}

const ALL = ["Pod", "Service", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet", "CronJob", "Job"];

export async function get(inquiry: Inquiry, query: GetQuery): Promise<GetView> {
  const requirements = query.selector === undefined ? [] : requirementsIn(query.selector);
  const { capture, chronicle } = await inquiry.contents();
  const { cluster } = capture;
  const [resources = "", ...names] = query.resource.split("/");
  const name = names.at(-1);
  const present = [...chronicle.kinds, ...(chronicle.events.length > 0 ? ["Event"] : [])].sort();
  const kinds = resources.split(",").flatMap((each) => (each === "all" ? ALL : kindCalled(each, present)));
  const focus = focusOf(wantedNames(query));
  // As with kubectl, a namespace says nothing of the objects that have none.
  const isWanted = (object: EventRecord["object"], node: string | undefined): boolean =>
    !focus ||
    (focus({ subjects: object ? [object] : [], node, values: {} }) ??
      (!object?.namespace && !query.pod && !query.node));
  const ofKinds = kinds.flatMap((kind) => cluster.all(kind)).filter((object) => object.name !== "");
  if (requirements.length > 0 && ofKinds.length > 0 && ofKinds.every(({ labels }) => !labels))
    throw new UsageError("The input does not show these objects' labels, so -l cannot choose among them.");
  const wanted = ofKinds.filter(
    (object) =>
      isWanted(object, object.kind === "Node" ? object.name : object.node?.value) &&
      requirements.every((each) => object.labels && meets(object.labels.value, each)) &&
      (names.length < 2 || object.namespace === names[0]),
  );
  const objects = name ? calledSo(wanted, name, kinds[0] ?? "") : wanted;
  const events = chronicle.events.filter(({ object, node }) =>
    isWanted(object, object?.kind === "Node" ? object.name : node),
  );
  const [one] = name && objects.length === 1 ? objects : [];
  const items = kinds.flatMap((kind) => {
    const own = objects.filter((object) => object.kind === kind);
    return kind === "Event" ? eventRows(events, capture) : objectRows(own, capture, chronicle, query.wide === true);
  });
  if (!one) return inquiry.censor({ items });
  const own = chronicle.events.filter(({ object }) => object?.kind === one.kind && areNamesakes(object, one));
  const object = await textOf(inquiry, one, query.whole === true);
  return { ...inquiry.censor({ items, events: eventRows(own, capture) }), object: inquiry.redacted(object) };
}

function kindCalled(resource: string, present: readonly string[]): string {
  const spellings = [kindOf(resource), resource].map((each) => each.toLowerCase());
  const kind = present.find((each) => [each.toLowerCase(), pluralOf(each)].some((form) => spellings.includes(form)));
  if (kind !== undefined) return kind;
  const known = knownKind(resource);
  if (known === undefined) throw notFound("kind", resource, present.map(pluralOf));
  const others = present.length > 0 ? `It has ${listed(present.map(pluralOf))}.` : "It has no objects at all.";
  throw new UsageError(`No ${pluralOf(known)} were read from the input. ${others}`);
}

function pluralOf(kind: string): string {
  const [name = "", ...group] = kind.toLowerCase().split(".");
  const plural = name === "endpoints" ? name : `${name.replace(/(?<![aeou])y$/, "ie").replace(/s$/, "se")}s`;
  return [plural, ...group].join(".");
}

/** By the whole name, or else by its start. */
function calledSo(objects: readonly ObjectState[], given: string, kind: string): ObjectState[] {
  const exact = objects.filter(({ name }) => name === given);
  const found = exact.length > 0 ? exact : objects.filter(({ name }) => name.startsWith(given));
  if (found.length > 0) return found;
  throw notFound(
    kind.toLowerCase(),
    given,
    objects.map(({ name }) => name),
  );
}

function requirementsIn(selector: string): Requirement[] {
  const requirements = readSelector(selector);
  if (requirements) return requirements;
  throw new UsageError(`-l: "${selector}" is not a selector such as app=web, app!=web, app or "app in (a,b)".`);
}

async function textOf(inquiry: Inquiry, object: ObjectState, isWhole: boolean): Promise<GetView["object"]> {
  const where = (await inquiry.contents()).chronicle.whereIs(object);
  if (!where) return undefined;
  const { source, line, endLine = line, view } = where;
  const lines = await linesOf(inquiry, source, line, endLine);
  const isShared = view === "json" && endLine === line;
  const own = isShared
    ? itemOn(lines[0]?.text ?? "", object)
        .split("\n")
        .map((text) => ({ line, text }))
    : lines;
  return { source, line, endLine, lines: isWhole ? own : withoutManagedFields(own) };
}

/** kubectl hides them too. In YAML a list's items may be no deeper than its key. */
function withoutManagedFields(lines: readonly Line[]): Line[] {
  const start = lines.findIndex(({ text }) => /^\s*"?managedFields"?:(?: \[)?$/.test(text));
  const depth = lines[start]?.text.search(/\S/) ?? 0;
  const isInside = ({ text }: Line): boolean => text.search(/\S/) > depth || /^[-\]]/.test(text.slice(depth));
  const end = lines.findIndex((line, at) => at > start && !isInside(line));
  return start < 0 || end < 0 ? [...lines] : lines.toSpliced(start, end - start);
}

/** The API sends a whole list on one line. */
function itemOn(line: string, { kind, name, namespace }: ObjectState): string {
  try {
    const root = JSON.parse(line);
    const item = [root.items ?? root].flat().find((each) => {
      return (each.kind ?? kind) === kind && each.metadata?.name === name && each.metadata.namespace === namespace;
    });
    return item ? JSON.stringify(maskValue({ kind, ...item }), null, 2) : line;
  } catch {
    return line;
  }
}
