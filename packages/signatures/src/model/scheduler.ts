/** Picks, of the reasons in a scheduler message, the one that decides. */

import { readSchedulerMessage } from "@k8slog/parse";
import { remembered } from "@k8slog/parse/message/memo";
import { model } from "../generated/model.ts";

const filters = model.schedulerFilters.map((source) => new RegExp(source, "i"));

function stageOf(reason: string): number {
  const index = filters.findIndex((filter) => filter.test(reason));
  return index < 0 ? filters.length : index;
}

/** Every pod that waits for the same reason has the same message. */
export const schedulingValues: (text: string) => Readonly<Record<string, string>> | undefined = remembered((text) => {
  const message = readSchedulerMessage(text);
  if (!message) return undefined;
  const [deciding] = message.reasons
    .map(({ nodes, text: reason }) => ({ nodes, text: reason, stage: stageOf(reason) }))
    .sort((a, b) => b.stage - a.stage || (b.nodes ?? 0) - (a.nodes ?? 0));
  if (!deciding) return undefined;
  return {
    reason: deciding.text,
    reasons: message.reasons
      .map(({ nodes, text: reason }) => (nodes === undefined ? reason : `${nodes} ${reason}`))
      .join(", "),
    nodes: String(deciding.nodes ?? message.total),
    total: String(message.total),
  };
});
