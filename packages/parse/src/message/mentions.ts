/** Finds the pod, container or unit that a message is about, in the ways Kubernetes and systemd name them. */
import type { ObjectRef } from "../records.ts";

export interface Mentions {
  object: ObjectRef | undefined;
  container: string | undefined;
  /** A systemd service, less `.service`. */
  unit: string | undefined;
}

const NAME = "[a-z0-9][a-z0-9.-]{0,252}";
const POD_FORMS = [
  // klog.KObj, and the sentences of the kubelet, the scheduler and CNI plugins.
  new RegExp(`\\b[Pp]od[= ]["']?(?!affinity/|and/)(?<namespace>${NAME})/(?<name>${NAME})`),
  new RegExp(`" pods=\\["?(?<namespace>${NAME})/(?<name>${NAME})"?\\]`),
  // The kubelet's format.Pod. Searching for its rare underscore first is much the fastest.
  new RegExp(`_(?<=["=(](?<name>${NAME})_)(?<namespace>${NAME})(?:\\([0-9a-f-]{8}|" network)`),
  new RegExp(`PodSandboxMetadata\\{Name:(?<name>${NAME}),Uid:[\\w-]{1,40},Namespace:(?<namespace>${NAME})`),
];
/** An event that a controller has logged as well. */
const EVENT_FORMS = [
  new RegExp(`\\{Kind:"(?<kind>\\w+)", Namespace:"(?<namespace>${NAME})?", Name:"(?<name>${NAME})"`),
  new RegExp(`object="(?:(?<namespace>${NAME})/)?(?<name>${NAME})"(?: fieldPath="[^"]*")? kind="(?<kind>\\w+)"`),
];
const CONTAINER = /(?:containerName="|container=|"StartContainer" for ")([a-z0-9-]+)/;
const UNIT = /^(?:Unit |Failed to start )?([\w@.-]+)\.service\b/;

/** `text` is plain text. */
export function readMentions(text: string): Mentions {
  const forms = text.startsWith("Event(") || text.startsWith('"Event occurred"') ? EVENT_FORMS : POD_FORMS;
  let object: ObjectRef | undefined;
  for (const form of forms) {
    const groups = form.exec(text)?.groups;
    if (!groups) continue;
    const { kind = "Pod", name = "", namespace } = groups;
    object = { kind, name: name.replace(/\.$/, ""), namespace };
    break;
  }
  return { object, container: object && CONTAINER.exec(text)?.[1], unit: UNIT.exec(text)?.[1] };
}
