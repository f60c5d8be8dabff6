/** Works out whose trouble a sighting is. */

import { type Cluster, type Entity, type Place, placeOf, runsContainers } from "@k8slog/cluster";
import { componentOfPod, componentRelayed, fillText, type Signature, type Values } from "@k8slog/signatures";
import { knownOf } from "../collections.ts";
import type { Sighting } from "../tally/sighting.ts";

export interface Located {
  place: Place;
  component: string | undefined;
  values: Values;
  /** What the line is about, where that is not its own writer. */
  object: Entity | undefined;
}

/** `writer` is the component that wrote it. */
export function locate(sighting: Sighting, captured: Values, writer: string | undefined, cluster: Cluster): Located {
  const { mentions, reading } = sighting.examined;
  const written = sighting.log?.channel.writer ?? {};
  const namespace =
    captured.namespace ?? (mentions.object?.name === captured.pod ? mentions.object?.namespace : undefined);
  const capturedPod = captured.pod === undefined ? undefined : { kind: "Pod", name: captured.pod, namespace };
  const object = sighting.log ? (capturedPod ?? mentions.object) : (mentions.object ?? capturedPod);
  const subject = object ?? cluster.ownerOf(written);
  const place = placeOf(subject ? [subject] : [], cluster);
  place.node = captured.node ?? place.node ?? sighting.node ?? written.node;
  const component = componentOf(subject) ?? (object ? undefined : writer);
  const facts = {
    pod: subject?.kind === "Pod" ? subject.name : undefined,
    namespace: subject?.namespace ?? written.namespace,
    container: mentions.container ?? (object ? undefined : written.container),
    workload: subject && subject.kind !== "Node" ? (cluster.workloadOf(subject) ?? subject).name : undefined,
    node: place.node,
    component: componentRelayed(reading.signals) ?? component,
    kind: object?.kind,
    name: object?.name,
  };
  return { place, component, object, values: Object.assign(knownOf(facts), captured) };
}

export function componentOf(object: Entity | undefined): string | undefined {
  return object && runsContainers(object) ? componentOfPod(object.name, object.namespace) : undefined;
}

/** The object that a signature itself names as the faulty one. */
export function namedSubject({ subject }: Signature, values: Values): Entity[] {
  if (!subject) return [];
  const [kind, name, namespace] = [subject.kind, subject.name, subject.namespace ?? ""].map((text) =>
    fillText(text, values),
  );
  const filled = (text: string | undefined): text is string => Boolean(text) && !text?.includes("<");
  return filled(kind) && filled(name) ? [{ kind, name, namespace: filled(namespace) ? namespace : undefined }] : [];
}
