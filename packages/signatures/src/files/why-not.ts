/** Tells an author why an example does not raise their signature. */
import { ErrorReader, Message } from "../match/message.ts";
import { RuleTest } from "../match/rule.ts";
import type { Rule, Signature } from "../schema.ts";

/** `messages` are what the rules see of the example, and `raised` the ids that it did raise. */
export function whyNoMatch(signature: Signature, messages: readonly string[], raised: readonly string[]): string {
  const instead = raised.filter((id) => !id.startsWith("inferred/")).join(", ");
  if (signature.match.length === 0) return `no inspection raises it${instead && `; it raises ${instead}`}`;
  if (messages.length === 0)
    return "it has no log message: it was read as a person's sentence, a command line or an object's state";
  const attempts = messages.flatMap((text) => {
    const message = new Message(text, "text", text, new ErrorReader());
    return signature.match.map((rule, index) => ({ index, rule, text, ...firstFailure(signature, rule, message) }));
  });
  const { index, rule, text, reason } = attempts.reduce((best, each) => (each.passed > best.passed ? each : best));
  if (reason !== undefined) return `match[${index}]: ${reason} in ${JSON.stringify(text.slice(0, 200))}`;
  const unchecked = (["fields", "component", "reason", "flags"] as const).find((key) => rule[key]);
  const condition = unchecked
    ? `what it says under ${unchecked} does not hold`
    : rule.error?.peer
      ? "the peer has another role, being or not being a service IP"
      : "";
  return [instead && `${instead} wins on this line (see refines and generic)`, condition].filter(Boolean).join(", or ");
}

/** Tries the rule's conditions one at a time. `passed` tells which rule came nearest. */
function firstFailure(signature: Signature, rule: Rule, message: Message): { passed: number; reason?: string } {
  const conditions: [Rule, () => string][] = [
    ...(rule.contains ?? []).map((phrase): [Rule, () => string] => [
      { contains: [phrase] },
      () => `${JSON.stringify(phrase)} is not`,
    ]),
    [
      { error: rule.error },
      () =>
        `the error has leaf ${message.error?.leafKind ?? "unknown"} and peer ${message.error?.peer.roleOtherwise ?? "unknown"}`,
    ],
    [
      { scheduling: rule.scheduling },
      () => `the deciding reason is ${JSON.stringify(message.scheduling?.reason) ?? "missing"}`,
    ],
    [{ pattern: rule.pattern }, () => "the pattern finds nothing"],
    [{ unless: rule.unless }, () => "unless finds something"],
  ];
  const failed = conditions.findIndex(([condition]) => !new RuleTest(signature, condition).match(message, undefined));
  if (failed < 0) return { passed: Number.POSITIVE_INFINITY };
  return { passed: Math.min(failed, (rule.contains?.length ?? 0) + 1), reason: conditions[failed]?.[1]() };
}
