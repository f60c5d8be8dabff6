/** Shapes linked faults for reading: each finding stands once in its tree, as near the root as it occurs. */
import { findingKey } from "@k8slog/signatures";
import { groupBy } from "../collections.ts";
import { type Episode, type Tree, withChildren } from "../episodes/episode.ts";
import { merge } from "../episodes/merge.ts";

/** Roots that are one finding become one tree, in the place of the first. */
export function tidy(roots: readonly Tree[]): Tree[] {
  return byFinding(roots).map(mergeWithin);
}

export function byFinding(roots: readonly Tree[]): Tree[][] {
  return groupBy(roots, ({ episode }) => findingKey(episode));
}

export function mergeWithin(roots: readonly Tree[]): Tree {
  const merged = new Map<string, { tree: Tree; members: Episode[] }>();
  const queue: { each: Tree; parent: Tree | undefined }[] = roots.map((each) => ({ each, parent: undefined }));
  for (const { each, parent } of queue) {
    const key = findingKey(each.episode);
    let entry = merged.get(key);
    if (!entry) {
      entry = { tree: withChildren(each, []), members: [each.episode] };
      merged.set(key, entry);
      parent?.children.push(entry.tree);
    } else entry.members.push(each.episode);
    for (const child of each.children)
      queue.push({ each: child, parent: parent && !child.isCall && areAlike(each, child) ? parent : entry.tree });
  }
  const entries = [...merged.values()];
  for (const { tree, members } of entries) tree.episode = merge(members);
  return entries[0]?.tree as Tree;
}

/** Two effects of the same trouble belong side by side beneath its cause. */
function areAlike({ episode: a }: Tree, { episode: b }: Tree): boolean {
  return a.kind === "symptom" && b.kind === "symptom" && a.troubles[0] === b.troubles[0];
}
