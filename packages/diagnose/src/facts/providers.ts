/** What is known of the component that a client was waiting for: that it came up as the client's errors ended. */
import { elapsed, flatMap, MINUTE, perPart, readySince, SECOND, type Time } from "@k8slog/cluster";
import { componentOfPod, providedBy, readyPhrases, upstreamOf } from "@k8slog/signatures";
import type { Capture } from "../capture/capture.ts";
import { identify } from "../capture/identity.ts";
import { groupBy } from "../collections.ts";
import { pointerTo } from "../evidence.ts";
import type { Fact } from "../judge/weights.ts";
import { endOf, type Log, type Story } from "../tally/logs.ts";
import type { Sighting } from "../tally/sighting.ts";

/** A component that came up and has not died since. */
interface Arrival {
  component: string;
  /** Unset where its pods show it. */
  story: Story | undefined;
  source: string;
  line: number;
  ready: Time;
  /** For how long it is seen after that. */
  lasts: number;
}

/** Two logs whose clocks agree this well are in one zone. */
const SAME_MOMENT = 5 * MINUTE;
/** Clients go on failing for a moment after a server has opened its port. */
const WARMING_UP = 10 * SECOND;
const HEARD_ON = 5 * SECOND;

/** Those that provide what is needed, or what that needs directly. */
const providersIn = perPart((capture: Capture) => {
  const arrivals = [...flatMap(capture.logs, (each) => inLog(each, capture)), ...inPods(capture)];
  return perPart((needs: readonly string[]) =>
    arrivals.filter(({ component }) =>
      needs.some((need) => (upstreamOf(need).get(providedBy(component) ?? "") ?? Number.NaN) <= 1),
    ),
  );
});

/** `needs` are the capabilities that the errors are about. */
export function providerFacts(sighting: Sighting, needs: readonly string[], capture: Capture): Fact[] {
  const { span, level, log } = sighting;
  if (needs.length === 0 || level === "fatal") return [];
  const last = capture.timeOf(sighting, span.last);
  const arrival = providersIn(capture)(needs).find(({ story, ready, lasts }) => {
    if (log && story === log.story) return false;
    const late = last.ms - ready.ms;
    if (late < 0) return -late < SAME_MOMENT;
    return late < WARMING_UP && lasts - late > (story ? Math.max(HEARD_ON, 3 * span.stretch(true).pause) : HEARD_ON);
  });
  if (!arrival) return [];
  return [
    {
      is: "providerUp",
      says: `It ends as ${arrival.component} comes up (${pointerTo(arrival, sighting.last.source)}).`,
    },
  ];
}

function inLog(log: Log, { clock }: Capture): Arrival[] {
  const { story, channel, runs } = log;
  if (story.signals.size === 0) return [];
  const { component } = identify(log);
  const signals = readyPhrases(component).flatMap((phrase) => story.signals.get(phrase)?.get("") ?? []);
  const [ready] = signals.sort((a, b) => b.index - a.index);
  if (component === undefined || !ready || channel.writer.previous) return [];
  if (runs.all.some(({ isOver, last }) => isOver && last.index > ready.index)) return [];
  const { source } = channel;
  return [
    {
      component,
      story,
      source,
      line: ready.line,
      ready: clock.timeOn(story.timeline, ready.at),
      lasts: endOf(story).at - ready.at,
    },
  ];
}

/** Every pod of the component must be well, since nothing says which one a client used. */
function inPods({ cluster, clock }: Capture): Arrival[] {
  const pods = flatMap(cluster.all("Pod"), (pod) => {
    const component = componentOfPod(pod.name, pod.namespace);
    return component === undefined ? [] : [{ pod, component }];
  });
  return groupBy(pods, ({ component }) => component).flatMap((own) => {
    if (own.some(({ pod }) => cluster.healthOf(pod) === "failing")) return [];
    const arrivals = own.map(({ pod, component }) => {
      const ready = readySince(pod);
      return {
        component,
        story: undefined,
        source: pod.at.source,
        line: pod.at.line,
        ready,
        lasts: elapsed(ready, clock.end),
      };
    });
    return arrivals
      .filter(({ lasts }) => lasts >= 0)
      .sort((a, b) => a.lasts - b.lasts)
      .slice(0, 1);
  });
}
