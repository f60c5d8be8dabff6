/** Turns a JSON or YAML document into records, item by item, and gives back the lines that are no Kubernetes object. */
import { brokenOff, type Line } from "../../block.ts";
import { Room } from "../../lines/room.ts";
import { groupOf, isClusterScoped, kindInGroup, knownKind, namespaceFor } from "../kinds.ts";
import type { Output } from "../output.ts";
import { eventOf, isEvent } from "./event.ts";
import { isPiece, restored } from "./fragment.ts";
import { kindByShape, stateOf } from "./object.ts";
import { respelled } from "./spelling.ts";
import { Citer, type Tree } from "./tree.ts";

const LONGEST_ITEM = 100_000;
const OBJECT_KEYS = ["apiVersion", "kind", "metadata", "items", "Items"];

/** Whether the innermost of these open collections is the document's list of objects. */
export function holdsItems(open: Tree[]): boolean {
  if (open.length > 2 || !Array.isArray(open.at(-1)?.value)) return false;
  return open.length === 1 || open[1]?.key.toLowerCase() === "items";
}

export class Document {
  readonly #output: Output;
  readonly #view: "json" | "yaml";
  readonly #citer: Citer;
  /** The lines since the last item. */
  #lines: Line[] = [];
  #room = new Room(LONGEST_ITEM);
  #objects = 0;
  #isUnderstood = false;

  constructor(output: Output, view: "json" | "yaml") {
    this.#output = output;
    this.#view = view;
    this.#citer = new Citer(output.context.source);
  }

  /** How many it has given so far. */
  get objects(): number {
    return this.#objects;
  }

  /** It has given an object, or was an empty list. */
  get isUnderstood(): boolean {
    return this.#isUnderstood;
  }

  hasRoomFor(line: Line, indent?: number): boolean {
    return this.#room.takes(line.text, indent);
  }

  take(line: Line): void {
    this.#lines.push(line);
  }

  item(item: Tree, root: Tree): void {
    // A list of conditions or of containers' statuses is part of one object.
    if (Array.isArray(root.value) && isPiece(item)) root.add(item);
    else this.#settle(this.#read(item, root));
  }

  /** Other JSON loses nothing by a cut, since its lines are read as text anyway. */
  noteCut(root: Tree | undefined, line: number): void {
    if (this.#objects > 0 || OBJECT_KEYS.some((key) => root?.get(key).exists))
      this.#output.context.noteLoss(brokenOff(this.#view === "json" ? "JSON" : "YAML", line));
  }

  finish(root: Tree | undefined): void {
    this.#settle(root !== undefined && this.#readRoot(root));
    this.#output.endLists(this.#view, false);
  }

  #settle(used: boolean): void {
    this.#isUnderstood ||= used;
    if (!used) for (const line of this.#lines) this.#output.context.giveBack(line);
    this.#lines = [];
    this.#room = new Room(LONGEST_ITEM);
  }

  #readRoot(root: Tree): boolean {
    const isList = root.text("kind")?.endsWith("List") === true;
    if (!isList && this.#objects === 0) return this.#read(root, undefined);
    // The lines of an item that broke off are better read as text than not at all.
    if (root.isTrimmed && this.#view === "json") return false;
    const kind = knownKind(listedKind(root) ?? this.#output.askedKind);
    const { namespace } = this.#output.context.listing;
    if (this.#objects === 0) this.#output.context.sawFormat(`objects-${this.#view}`);
    // An empty list does not say which namespace it is of.
    if (this.#objects === 0 && kind !== undefined && (namespace !== undefined || isClusterScoped(kind))) {
      this.#output.noteListed(kind, namespaceFor(kind, namespace), this.#heading(root));
    }
    // kubectl prints a list's kind after its items, so YAML without one was cut short.
    const ended = isList || this.#view === "json";
    // Talos prints no kind, but its metadata follows the items too.
    if (!ended && !root.isTrimmed && root.get("items").exists && !root.get("metadata").exists)
      this.noteCut(root, root.endLine);
    this.#output.endLists(this.#view, ended && !root.isTrimmed && !root.text("metadata", "continue"));
    return true;
  }

  #read(given: Tree, list: Tree | undefined): boolean {
    const { context } = this.#output;
    // A watch wraps each object as `{"type":"ADDED","object":…}`.
    const tree = respelled(
      given.text("type") && given.get("object").value instanceof Map ? given.get("object") : given,
    );
    if (isEvent(tree)) {
      if (this.#objects++ === 0) context.sawFormat(`events-${this.#view}`);
      context.emit(eventOf(tree, context.source));
      return true;
    }
    const isNamed = tree.text("metadata", "name") !== undefined;
    // Go prints its structs much like the old dumps, in logs above all, so those must be named.
    const mended = tree.isTrimmed || !isNamed ? restored(isNamed ? tree : given) : undefined;
    const { askedKind, askedObject } = this.#output;
    const kind = statedKind(tree, list) ?? kindByShape(mended ?? tree, askedKind);
    if (kind === undefined || !(isNamed || mended)) return false;
    const object = stateOf(kind, mended ?? tree, this.#citer);
    if (!isNamed && askedObject?.kind === kind) Object.assign(object, askedObject);
    if (!this.#output.wants(object) || (context.isPodLog && isManifest(tree))) return false;
    if (this.#objects++ === 0) context.sawFormat(`objects-${this.#view}`);
    this.#output.emit(this.#view, object, tree.line.number, tree.endLine);
    if (list && isNamed) this.#output.noteListed(kind, object.namespace, this.#heading(list));
    return true;
  }

  /** A list on one line may hold Secrets, so only its start is cited. */
  #heading({ line }: Tree): Line {
    return { number: line.number, text: line.text.split('"', 1)[0] ?? "" };
  }
}

/** The API's own lists name the kind of their items, which then do not. */
function listedKind(list: Tree): string | undefined {
  const kind = /^(.+)List$/.exec(list.text("kind") ?? "")?.[1];
  return kind && kindInGroup(kind, groupOf(list.text("apiVersion")));
}

function statedKind(object: Tree, list: Tree | undefined): string | undefined {
  const kind = object.text("kind");
  return kind === undefined ? list && listedKind(list) : kindInGroup(kind, groupOf(object.text("apiVersion")));
}

/** What a program is about to write is not yet an object of the cluster. */
function isManifest(tree: Tree): boolean {
  const { value: status } = tree.get("status");
  return !tree.text("metadata", "creationTimestamp") && !(status instanceof Map && status.size > 0);
}
