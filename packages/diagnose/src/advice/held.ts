/** Tells whether the input already holds what a check would print. */
import type { Setting } from "./setting.ts";

const PRINTS_INPUT = /^(?:kubectl (?:-n \S+ )?(?:describe|logs) |journalctl )/;
const DESCRIBE = /^kubectl (?:-n (\S+) )?describe (pod|node) (\S+)(?: -n (\S+))?$/;
const LOGS = /^kubectl (?:-n \S+ )?logs ([a-z0-9.-]+)((?: -c \S+| --[\w=-]+)*)$/;
const JOURNAL = /^journalctl((?: -u \S+)+)(?: -b| --no-pager| -n \d+| --since \S+)*$/;

export function isHeld(step: string, node: string | undefined, { capture, paste }: Setting): boolean {
  if (!PRINTS_INPUT.test(step)) return false;
  const command = step.replace(/ \| k8slog explain$/, "");
  const { cluster } = capture;
  const [, before, kind, name = "", after] = DESCRIBE.exec(command) ?? [];
  if (kind === "node") return cluster.find({ kind: "Node", name })?.conditions !== undefined;
  if (kind === "pod") {
    // People trim a description, and its events are the part that is asked for.
    const pod = cluster.find({ kind: "Pod", name, namespace: before ?? after });
    return pod?.containers !== undefined && cluster.events.hasAny(pod);
  }
  const [, pod, options = ""] = LOGS.exec(command) ?? [];
  if (pod !== undefined) {
    const container = /-c (\S+)/.exec(options)?.[1];
    const isPrevious = options.includes("--previous");
    const own = capture
      .logsOfPod(pod)
      .filter(({ channel: { writer } }) => (writer.container ?? container) === (container ?? writer.container));
    if (own.length === 0) return false;
    const count = options.includes("--all-containers")
      ? cluster.find({ kind: "Pod", name: pod })?.containers?.length
      : 1;
    const typed = paste.commands.filter((each) => each.arguments.some((word) => word.endsWith(pod)));
    return (
      own.length >= (count ?? 1) && (!isPrevious || typed.some(({ flags }) => "previous" in flags || "p" in flags))
    );
  }
  const units = JOURNAL.exec(command)?.[1]?.split(" -u ").slice(1) ?? [];
  const isCollected = (unit: string): boolean =>
    capture
      .logsOfProgram(unit)
      .some(({ channel: { writer, source } }) => writer.node === node && capture.isCollected(source));
  return units.length > 0 && units.every(isCollected);
}
