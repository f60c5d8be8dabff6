/** What is wrong with one object explains the trouble of those that wait for it. */
import { areNamesakes, type Entity, entityKey } from "@k8slog/cluster";
import { type Episode, isBareState } from "../episodes/episode.ts";

/** The effect's object says what it is waiting for, and the cause is about that. */
export function throughObjects(cause: Episode, effect: Episode): { distance: number; why: string } | undefined {
  if (
    effect.awaits.length === 0 ||
    cause === effect ||
    (effect.kind === "known" && cause.kind !== "known" && effect.signature.course !== "transient")
  )
    return undefined;
  const isAbout = (awaited: Entity): boolean =>
    cause.subjects.some((each) => each.kind === awaited.kind && areNamesakes(each, awaited));
  const distance = effect.awaits.findIndex(isAbout);
  const awaited = effect.awaits[distance];
  if (awaited === undefined) return undefined;
  const name = `${awaited.kind} ${awaited.name}`;
  if (!effect.subjects.some((each) => entityKey(each) === entityKey(awaited)))
    return { distance, why: `It waits for ${name}.` };
  return cause.wordings.length > 0 && cause.kind === "known"
    ? { distance: 0, why: `Both are about ${name}.` }
    : undefined;
}

/** A bare state cites the very line that the signature matched, which links them though the object has no name. */
export function repeats({ signature, evidence }: Episode, cause: Episode): boolean {
  const own = evidence[0];
  return (
    isBareState(signature) &&
    cause.wordings[0]?.from === "state" &&
    cause.evidence.some(({ source, line, text }) => source === own?.source && line === own.line && text === own.text)
  );
}
