/** Tells who wrote a line. */
import {
  componentNamed,
  componentOfClues,
  componentOfPod,
  componentRelayed,
  hasLookAlikes,
  isWrapper,
} from "@k8slog/signatures";
import type { Log } from "../tally/logs.ts";
import type { Sighting } from "../tally/sighting.ts";

export interface Identity {
  component: string | undefined;
  /** Nothing names it, and other programs can behave the same. */
  guessed: boolean;
}

export function identify({ channel, byCaller, clues }: Log): Identity {
  const { namespace, container, program, workload } = channel.writer;
  const pod = channel.writer.pod ?? (workload && program);
  const inPod =
    pod === undefined ? undefined : (componentOfPod(pod, namespace) ?? componentOfPod(container, namespace));
  const named = pod === undefined ? componentNamed(program ?? container) : inPod;
  if (named !== undefined || pod !== undefined) return { component: named, guessed: false };
  const component = byCaller ?? componentOfClues(clues);
  return { component, guessed: byCaller === undefined && hasLookAlikes(component) };
}

/** No further line of it can change who its writer is taken to be. */
export function isIdentified({ channel: { writer }, byCaller }: Log): boolean {
  return (writer.pod ?? byCaller ?? componentNamed(writer.program ?? writer.container)) !== undefined;
}

/** systemd's lines about a unit, and an error that one program passes on from another, count as that one's own. */
export function writerOf({ log, examined }: Sighting): Identity {
  const stated = componentNamed(examined.mentions.unit) ?? componentRelayed(examined.reading.signals);
  if (stated !== undefined) return { component: stated, guessed: false };
  return log ? identify(log) : { component: undefined, guessed: false };
}

/** Every component that anything says a line's writer is. Unset where the writer has no name that can be trusted. */
export function suspectsOf({ log, examined: { format, mentions } }: Sighting): string[] | undefined {
  if (!log?.channel.isNamed) return undefined;
  const { writer, isOfProgram } = log.channel;
  const { pod, container, program } = writer;
  // A release's name often comes before the program's own.
  const names = [
    container,
    program,
    mentions.unit,
    ...(pod?.split("-").map((_, at, words) => words.slice(at).join("-")) ?? []),
  ];
  const named = names.flatMap((name) => componentNamed(name) ?? []);
  // A klog line under an unknown name is more likely a component that was packaged differently.
  const isStranger = isOfProgram && program !== undefined && format !== "klog" && !isWrapper(program);
  if (named.length === 0 && (pod ?? writer.workload) === undefined && !isStranger) return undefined;
  return [...named, log.byCaller ?? [], componentOfClues(log.clues) ?? []].flat();
}
