/** Sees in an application's error a call to another service, and puts the blame at the right end of it. */
import {
  type Cluster,
  distinctEntities,
  type Entity,
  entityKey,
  secondsSinceRollout,
  shareEntity,
} from "@k8slog/cluster";
import { type CallGraph, type FailedCall, isNeededByCallers } from "@k8slog/signatures";
import { groupBy } from "../collections.ts";
import { has } from "../judge/weights.ts";
import type { Sighting } from "../tally/sighting.ts";
import { altered, type Episode } from "./episode.ts";

/** In seconds. */
const JUST_NOW = 3600;

export function failedCallOf(
  { log, examined, best }: Sighting,
  { signature, troubles, facts }: Pick<Episode, "signature" | "troubles" | "facts">,
  graph: CallGraph,
  cluster: Cluster,
): FailedCall | undefined {
  const caller = log && cluster.ownerOf(log.channel.writer);
  if (!caller || signature.role === "noise" || !troubles.some(isNeededByCallers)) return undefined;
  const call = graph.failedCall(examined.reading.message.text, caller);
  return call && Object.assign(call, { isChronic: has(facts, "allAlong"), at: best });
}

/** A server's refusal is in its own log and in its clients'. Its signature knows whose fault it is. */
export function withBlame(episodes: readonly Episode[], graph: CallGraph, cluster: Cluster): Episode[] {
  const toBlame = ({ signature, isOver, logs, workloads }: Episode): boolean =>
    signature.blames !== undefined && !isOver && logs.length > 0 && workloads.length > 0;
  const ends = episodes.filter(toBlame).map((episode) => {
    const [own] = episode.workloads as [Entity];
    const { callees, isGuess } = graph.calleesIn(episode.wordings[0]?.text ?? "", own);
    const service =
      isGuess || callees.length > 1
        ? undefined
        : callees.find((each) => cluster.find(each) ?? cluster.podsBehind(each)[0]);
    return { episode, own, service, server: (service && graph.workloadsBehind(service)[0]) ?? own };
  });
  const blamed = groupBy(ends, ({ episode, server }) => `${episode.signature.id} ${entityKey(server)}`).flatMap(
    (group) => {
      const calling = group.filter(({ service }) => service);
      const [first] = calling;
      if (!first?.service) return group.map(({ episode }) => episode);
      const clients = distinctEntities(calling.map(({ own }) => own));
      // The end that was rolled out just now has changed. Otherwise a server that turns most of its clients away has.
      const [serverAge = 0, ...clientAges] = [first.server, ...clients].map((each) =>
        secondsSinceRollout(each, cluster),
      );
      const isNewest = serverAge < JUST_NOW && clientAges.every((age) => age > JUST_NOW);
      const isCommon = clients.length > 1 && 2 * clients.length > graph.countCallers(first.service);
      const isServers = first.episode.signature.blames === "server" || isNewest || isCommon;
      return group.map(({ episode, service, server }) =>
        isServers
          ? movedTo(server, episode, service !== undefined)
          : service
            ? episode
            : movedTo(first.own, episode, false),
      );
    },
  );
  return [...episodes.filter((episode) => !toBlame(episode)), ...blamed];
}

/** `isHurt`: the writer suffers from it, and so do its own callers. */
function movedTo(workload: Entity, episode: Episode, isHurt: boolean): Episode {
  if (shareEntity([workload], episode.workloads)) return episode;
  const { pod, container, node, ...values } = episode.values;
  return altered(episode, {
    node: undefined,
    subjects: [workload, ...episode.subjects],
    workloads: [workload, ...(isHurt ? episode.workloads : [])],
    values: { ...values, workload: workload.name },
  });
}
