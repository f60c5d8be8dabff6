/** Finds what a resource in trouble is waiting for, among the objects that are not well themselves. */
import { isAnyResource } from "@k8slog/parse/kubectl/kinds";
import type { Condition, ObjectState } from "@k8slog/parse/kubectl/object-state";
import { append } from "../lists.ts";
import { indexBy, type Namesakes } from "../namesakes.ts";
import { onlyWaits, standingOf } from "./conditions.ts";

/** A table does not print the spec, but a message may say which kind of object is at fault. */
const ROLES: [words: RegExp, kinds: RegExp][] = [
  [/\bsource\b/i, /Repository$|^Bucket$/],
  [/\bissu(er|ing)\b/i, /Issuer$/],
  [/\bsecret ?store\b/i, /SecretStore$/],
];
const NAME = /(?:([a-z0-9][a-z0-9-]*)\/)?([a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)(?![\w/])/g;
/** A message is quoted, and not merely alike, when this much of it is repeated. */
const QUOTATION = 30;
const LONGEST_MESSAGE = 2000;
/** Past this many candidates, they are not compared with each other. */
const MOST_COMPARED = 500;
const MOST_AWAITED = 100;

export class Dependencies {
  readonly #unwell: ObjectState[];
  readonly #byRole: ObjectState[][];
  readonly #byName: Namesakes<ObjectState>;
  readonly #byOwner: Namesakes<ObjectState>;
  /** What holds up the deletion of each namespace, and under `undefined` that of all. */
  readonly #leaving = new Map<string | undefined, ObjectState[]>();
  readonly #known = new Map<ObjectState, ObjectState[]>();

  constructor(unwell: ObjectState[]) {
    this.#unwell = unwell;
    this.#byRole = ROLES.map(([, kinds]) => unwell.filter(({ kind }) => kinds.test(kind)));
    this.#byName = indexBy(unwell, ({ name }) => [name]);
    this.#byOwner = indexBy(unwell, ({ owner }) => (owner ? [`${owner.kind}/${owner.name}`] : []));
    for (const object of unwell) {
      if (object.kind === "APIService") append(this.#leaving, undefined, object);
      else if (object.deleting && object.namespace !== undefined) append(this.#leaving, object.namespace, object);
    }
  }

  all(object: ObjectState): ObjectState[] {
    const reached = new Set([object]);
    for (const other of reached) for (const next of this.#of(other)) if (reached.size < MOST_AWAITED) reached.add(next);
    return [...reached].slice(1);
  }

  #of(object: ObjectState): ObjectState[] {
    const found = this.#known.get(object) ?? this.#find(object);
    this.#known.set(object, found);
    return found;
  }

  #find(object: ObjectState): ObjectState[] {
    // A namespace goes once every API has been asked for its contents, and those have gone.
    if (object.kind === "Namespace" && object.deleting)
      return [undefined, object.name].flatMap((namespace) => this.#leaving.get(namespace) ?? []);
    const condition = isAnyResource(object.kind) ? standingOf(object).troubles[0]?.condition : undefined;
    if (condition === undefined) return [];
    const message = condition.message?.slice(0, LONGEST_MESSAGE) ?? "";
    const owned = this.#byOwner.get(`${object.kind}/${object.name}`, object.namespace);
    const told = [...this.#named(message, object), ...this.#quoted(message), ...owned];
    const others = told.filter((each) => each !== object);
    return [...new Set(others.length > 0 ? others : this.#needed(condition, object))];
  }

  /** By namespace and name, or by kind and name. */
  #named(message: string, object: ObjectState): ObjectState[] {
    const lower = message.toLowerCase();
    return [...message.matchAll(NAME)].flatMap(([, qualifier, name = ""]) => {
      const placed = qualifier === undefined ? [] : this.#byName.get(name, qualifier);
      const near = placed.length > 0 ? placed : this.#byName.get(name, object.namespace);
      const ofKind = near.filter(({ kind }) =>
        new RegExp(`\\b${kind.toLowerCase().replace(/\W.*/, "")}s?\\b`).test(lower),
      );
      if (ofKind.length > 0) return ofKind;
      return placed.some(({ kind }) => kind === object.kind)
        ? placed.filter(({ kind }) => kind === object.kind)
        : placed.filter(({ namespace }) => namespace);
    });
  }

  /** Operators pass a part's message on to the whole, with words of their own around it. */
  #quoted(message: string): ObjectState[] {
    if (this.#unwell.length > MOST_COMPARED) return [];
    return this.#unwell.filter((other) => {
      const own = (isAnyResource(other.kind) && standingOf(other).troubles[0]?.condition.message) || "";
      return (
        own.length >= QUOTATION && own.length < message.length && message.includes(own) && !onlyWaits({ message: own })
      );
    });
  }

  /** An object with an error of its own does not owe it to what its spec names. */
  #needed(condition: Condition, object: ObjectState): ObjectState[] {
    if (!onlyWaits(condition) && condition.type !== "Health") return [];
    if (object.needs !== undefined) {
      return object.needs.flatMap(({ kind, name, namespace = object.namespace }) =>
        this.#byName.get(name, namespace).filter((each) => each !== object && (kind ?? each.kind) === each.kind),
      );
    }
    // Nor does it print owners, but what is made for an object is named after it.
    const isMadeFor = ({ kind, name, namespace, needs }: ObjectState): boolean =>
      isAnyResource(kind) &&
      kind !== object.kind &&
      namespace === object.namespace &&
      !needs &&
      name.startsWith(`${object.name}-`);
    const made = this.#unwell.length > MOST_COMPARED ? [] : this.#unwell.filter(isMadeFor);
    if (made.length > 0) return made;
    const role = ROLES.findIndex(([words, own]) => words.test(condition.message ?? "") && !own.test(object.kind));
    const candidates = this.#byRole[role] ?? [];
    return candidates.length === 1 ? candidates : [];
  }
}
