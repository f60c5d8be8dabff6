/** Picks the episodes that might explain another. Comparing every pair would take too long, and few can be linked. */
import { append, type Entity, Namesakes } from "@k8slog/cluster";
import { scopeOf, upstreamOf } from "@k8slog/signatures";
import { sortByScores } from "../collections.ts";
import { type Episode, isBareState } from "../episodes/episode.ts";

/** `steps` is set where only the model ties the two, and no link between them can be shorter. */
type Try = (cause: Episode, steps?: number) => void;
type Candidates = (effect: Episode, attempt: Try) => void;

/** Among more faults than this, only so many of the strongest are tried across workloads, and so many within each. */
const MOST_TRIED = 300;
const UNTIED = 0x7fff;
const DIRECTLY = -1;

export function candidatesAmong(episodes: readonly Episode[], strengthOf: (episode: Episode) => number[]): Candidates {
  if (episodes.length <= MOST_TRIED) return tiedAmong(episodes);
  const strongestFirst = sortByScores(episodes, strengthOf);
  const wide = tiedAmong(strongestFirst.filter((episode) => !isLocal(episode)).slice(0, MOST_TRIED));
  const byOwner = new Namesakes<{ owner: Entity; episode: Episode }>(({ owner }) => owner.namespace);
  for (const episode of strongestFirst) {
    const owners = episode.workloads.length > 0 ? episode.workloads : episode.subjects;
    for (const owner of owners) byOwner.add(owner.name, { owner, episode });
  }
  return (effect, attempt) => {
    wide(effect, attempt);
    for (const { name, namespace } of effect.workloads.concat(effect.peers, effect.awaits))
      for (const { episode } of byOwner.get(name, namespace).slice(0, MOST_TRIED)) attempt(episode);
  };
}

function isLocal({ workloads, breaks, explains }: Episode): boolean {
  return workloads.length > 0 && explains.length === 0 && breaks.every((name) => scopeOf(name) === "workload");
}

/** Every reason in `reasons.ts` rests on something that the cause offers and the effect asks for. They stay in order. */
export function tiedAmong(causes: readonly Episode[]): Candidates {
  if (causes.length === 0) return () => {};
  const offering = new Map<unknown, number[]>();
  for (const [index, cause] of causes.entries()) for (const tie of offeredBy(cause)) append(offering, tie, index);
  const nearest = new Int16Array(causes.length);
  const mark = (tie: unknown, steps: number): void => {
    for (const index of offering.get(tie) ?? []) nearest[index] = Math.min(nearest[index] as number, steps);
  };
  return (effect, attempt) => {
    nearest.fill(UNTIED);
    for (const trouble of effect.troubles) for (const [need, steps] of upstreamOf(trouble)) mark(need, steps);
    for (const tie of askedBy(effect)) mark(tie, DIRECTLY);
    for (let index = 0; index < causes.length; index += 1) {
      const steps = nearest[index] as number;
      if (steps !== UNTIED) attempt(causes[index] as Episode, steps === DIRECTLY ? undefined : steps);
    }
  };
}

function offeredBy({ signature, breaks, logs, wordings, explains, workloads, subjects, evidence }: Episode): unknown[] {
  const names = workloads.concat(subjects).map(({ name }) => name);
  const states = wordings[0]?.from === "state" ? evidence.map(({ text }) => text) : [];
  return [signature, ...signature.refines, ...breaks, ...logs, ...wordings, ...explains, ...names, ...states];
}

/** Besides what its troubles need. */
function askedBy(effect: Episode): unknown[] {
  const { signature, logs, wordings, calls, workloads, peers, awaits } = effect;
  const names = workloads.concat(peers, awaits).map(({ name }) => name);
  const twins = workloads.length === 0 ? [signature, ...effect.breaks] : [];
  const state = isBareState(signature) ? effect.evidence[0]?.text : undefined;
  return [signature.id, ...signature.aliases, ...logs, ...wordings, ...calls, ...names, ...twins, state];
}
