/** Identity: an entity is its kind, namespace and name. A part that the input does not give may be anything. */

import type { ObjectRef } from "@k8slog/parse";
import { remembered } from "@k8slog/parse/message/memo";

export type Entity = ObjectRef;

/** Comparing so many with each other takes less than making their keys. */
const FEW = 6;

/** Equal only for the very same entity, as far as it is named. */
export function entityKey({ kind, namespace = "", name }: Entity): string {
  return `${kind}/${namespace}/${name}`;
}

export function refOf({ kind, name, namespace }: Entity): Entity {
  return namespace === undefined ? { kind, name } : { kind, name, namespace };
}

export function sameNamespace(a: string | undefined, b: string | undefined): boolean {
  return a === b || a === undefined || b === undefined;
}

/** The kind is left out, since that of a workload is often only guessed from its pods' names. */
export function areNamesakes(a: Entity, b: Entity): boolean {
  return a.name === b.name && sameNamespace(a.namespace, b.namespace);
}

export function shareEntity(a: readonly Entity[], b: readonly Entity[]): boolean {
  for (const one of a) for (const other of b) if (areNamesakes(one, other)) return true;
  return false;
}

/** Each once, in order. One named without its namespace gives way to the same named with it. */
export function distinctEntities(entities: readonly Entity[]): Entity[] {
  if (entities.length <= FEW && !hasLookAlikes(entities)) return entities.slice();
  const distinct = new Map<string, Entity>();
  for (const entity of withNamespaces(entities)) distinct.set(entityKey(entity), entity);
  return [...distinct.values()];
}

function hasLookAlikes(entities: readonly Entity[]): boolean {
  for (let at = 1; at < entities.length; at += 1) {
    const { kind, name } = entities[at] as Entity;
    for (let before = 0; before < at; before += 1)
      if (entities[before]?.kind === kind && entities[before]?.name === name) return true;
  }
  return false;
}

function withNamespaces(entities: readonly Entity[]): readonly Entity[] {
  if (entities.every(({ namespace }) => namespace !== undefined)) return entities;
  const bare = ({ kind, name }: Entity): string => entityKey({ kind, name });
  const placed = new Map<string, Entity>();
  for (const entity of entities.toReversed()) if (entity.namespace) placed.set(bare(entity), entity);
  return entities.map((entity) => (entity.namespace === undefined ? (placed.get(bare(entity)) ?? entity) : entity));
}

/** Whether two are known to be different nodes. A name says nothing of an address. */
export function nodesDiffer(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined || a === b) return false;
  const one = hostOf(a);
  const other = hostOf(b);
  return (
    one.isAddress === other.isAddress &&
    one.name !== other.name &&
    one.name !== "localhost" &&
    other.name !== "localhost"
  );
}

/** A journal has the short host name where Kubernetes may have the full one. */
export function shortName(node: string): string {
  return hostOf(node).name;
}

const hostOf = remembered((node) => {
  const isAddress = /^[\d.]+$/.test(node);
  return { isAddress, name: isAddress ? node : (node.split(".")[0] as string).toLowerCase() };
});
