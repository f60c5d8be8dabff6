/** The way from the caller that users notice to the cause. */
import { distinctEntities, type Entity } from "@k8slog/cluster";
import type { Tree } from "../episodes/episode.ts";

/** Empty where no call leads to it. */
export function pathTo(tree: Tree): Entity[] {
  const callers = callersOf(tree);
  if (callers.length === 0) return [];
  const { workloads, subjects, explains } = tree.episode;
  const cause = explains.length > 0 ? subjects[0] : (workloads[0] ?? subjects[0]);
  const path = distinctEntities([...callers, ...(cause ? [cause] : [])]);
  return path.length > 1 ? path : [];
}

/** The longest chain of them, the outermost first. */
function callersOf({ children }: Tree): Entity[] {
  const chains = children.map((child) => [
    ...callersOf(child),
    ...(child.isCall ? child.episode.workloads.slice(0, 1) : []),
  ]);
  return chains.reduce((longest, chain) => (chain.length > longest.length ? chain : longest), []);
}
