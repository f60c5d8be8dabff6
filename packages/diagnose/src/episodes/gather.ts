/** Settles which signature each sighting has, now that writers, service IPs and object states are known. */
import { flatMap } from "@k8slog/cluster";
import { type Candidate, choose, distinguishers, findingKey } from "@k8slog/signatures";
import type { Capture } from "../capture/capture.ts";
import { suspectsOf, writerOf } from "../capture/identity.ts";
import { groupBy } from "../collections.ts";
import type { Sighting } from "../tally/sighting.ts";
import { withBlame } from "./calls.ts";
import type { Episode } from "./episode.ts";
import { inspected } from "./from-inspection.ts";
import { episodeOf, type Knowledge, peerRole, wordingOf } from "./from-sighting.ts";
import { merge } from "./merge.ts";
import { endTwins } from "./twins.ts";

const MOST_COMPARED = 20;

export function matched(
  sightings: readonly Sighting[],
  knowledge: Knowledge,
): { episodes: Episode[]; unmatched: Sighting[] } {
  const episodes: Episode[] = [];
  const unmatched: Sighting[] = [];
  for (const sighting of sightings) {
    if (isCollectorsOwn(sighting, knowledge.capture)) continue;
    const chosen = chosenFor(sighting, knowledge);
    if (chosen.length === 0) unmatched.push(sighting);
    const wording = wordingOf(sighting);
    for (const candidate of chosen) episodes.push(episodeOf(sighting, candidate, wording, knowledge));
  }
  return { episodes, unmatched };
}

function chosenFor(sighting: Sighting, { ranges }: Knowledge): Candidate[] {
  const { candidates } = sighting.examined.reading;
  if (candidates.length === 0) return [];
  return choose(candidates, {
    component: writerOf(sighting).component,
    role: peerRole(sighting, ranges),
    suspects: candidates.some(({ signature }) => signature.writer.length > 0) ? suspectsOf(sighting) : undefined,
  });
}

/** Adds what the inspections find, and joins those that are one fault. `others` are errors that no signature knows. */
export function gather(seen: readonly Episode[], others: readonly Episode[], knowledge: Knowledge): Episode[] {
  const failed = flatMap([...seen, ...others], ({ calls, isOver }) => (isOver ? [] : calls));
  const episodes = [...inspected(failed, knowledge), ...withBlame(seen, knowledge.graph, knowledge.capture.cluster)];
  fillGaps(episodes);
  endTwins(episodes);
  return groupBy(episodes, faultOf).map(merge);
}

function faultOf(episode: Episode): string {
  const { isOver, node = "", component = "", calls, peers } = episode;
  return `${findingKey(episode)} ${isOver} ${node} ${component} ${ownerOf(episode)} ${calls[0]?.isGuess} ${peers[0]?.name ?? ""}`;
}

/** What a collector's kubectl says of its own requests is no evidence, as long as others of them were answered. */
function isCollectorsOwn({ log }: Sighting, capture: Capture): boolean {
  if (!log?.channel.isListing || !capture.isCollected(log.channel.source)) return false;
  return capture.cluster.all("Pod", "Node").length > 0;
}

function ownerOf({ workloads }: Episode): string {
  const workload = workloads[0];
  return workload ? `${workload.namespace}/${workload.name}` : "";
}

/** A line that lacks the value which tells faults apart, being cut or brief, belongs with the only fault that it can. */
function fillGaps(episodes: readonly Episode[]): void {
  for (const group of groupBy(episodes, ({ signature }) => signature.id)) {
    // One that is alone in its workload has nothing to learn from it.
    const byWorkload = groupBy(group, ({ workloads }) => workloads[0]?.name).filter(
      (own) => own.length > 1 || own[0]?.workloads.length === 0,
    );
    if (byWorkload.length === 0) continue;
    for (const name of distinguishers((group[0] as Episode).signature)) {
      const alone = soleValue(group, name);
      for (const ofWorkload of byWorkload) {
        if (ofWorkload[0]?.workloads.length) completeValues(ofWorkload, name);
        const value = soleValue(ofWorkload, name) ?? (ofWorkload[0]?.workloads.length === 0 ? alone : undefined);
        if (value !== undefined) for (const { values } of ofWorkload) values[name] ??= value;
      }
    }
  }
}

function valuesOf(episodes: readonly Episode[], name: string): string[] {
  const found = new Set<string>();
  for (const { values } of episodes) if (values[name] !== undefined) found.add(values[name]);
  return [...found];
}

function soleValue(episodes: readonly Episode[], name: string): string | undefined {
  const found = valuesOf(episodes, name);
  return found.length === 1 ? found[0] : undefined;
}

/** One program prints `cart` where another prints `cart:v1`. */
function completeValues(episodes: readonly Episode[], name: string): void {
  const all = valuesOf(episodes, name)
    .slice(0, MOST_COMPARED)
    .filter((value) => value.includes(":"));
  if (all.length === 0) return;
  for (const { values } of episodes) {
    const [longer, other] = all.filter((each) => each.startsWith(`${values[name]}:`));
    if (longer !== undefined && other === undefined) values[name] = longer;
  }
}
