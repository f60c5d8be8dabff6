/** Gives the two ends of an error their meaning: the kind of its leaf, and the role of its peer. */
import type { ErrorChain } from "@k8slog/parse";
import { model } from "../generated/model.ts";

/** Whether an address is a service IP may be learnt only later, so both answers are kept. */
export interface Peer {
  host: string;
  address: string;
  roleAsService: string | undefined;
  roleOtherwise: string | undefined;
}

const optional = (source: string | undefined): RegExp | undefined =>
  source === undefined ? undefined : new RegExp(source, "i");
const roles = Object.entries(model.peers).map(([name, role]) => ({
  name,
  service: role.service,
  ports: role.ports,
  hosts: optional(role.hosts),
  paths: optional(role.paths),
  context: optional(role.context),
}));
type Role = (typeof roles)[number];
const leaves = Object.entries(model.leaves).map(([kind, phrases]) => ({
  kind,
  phrases: phrases.map((phrase) => phrase.toLowerCase()),
}));
const ANY_CONTEXT = new RegExp(
  Object.values(model.peers)
    .flatMap(({ context }) => context ?? [])
    .join("|"),
  "i",
);
const wellKnownPorts = new Set(roles.flatMap(({ ports }) => ports));

export function leafPhrases(kind: string): string[] {
  return model.leaves[kind] ?? [];
}

export function leafKindOf(text: string): string | undefined {
  const lower = text.toLowerCase();
  return leaves.find(({ phrases }) => phrases.some((phrase) => lower.includes(phrase)))?.kind;
}

/** `message` is the whole line, whose words may tell what the peer is. */
export function peerOf({ peer, url }: ErrorChain, message: string): Peer {
  const host = peer?.host ?? "";
  const port = peer?.port;
  const [, urlHost = "", path = ""] = (url && /^\w+:\/\/([^/:]*)[^/]*(.*)/.exec(url)) || [];
  const hasContext = ANY_CONTEXT.test(message);
  const fits = (role: Role): boolean =>
    role.ports.includes(port ?? 0) ||
    Boolean(
      role.hosts?.test(host) ||
        role.hosts?.test(urlHost) ||
        role.paths?.test(path) ||
        (hasContext && role.context?.test(message)),
    );
  const otherwise = roles.find((role) => !role.service && fits(role));
  const isService = (role: Role): boolean => Boolean(role.service) && ((!role.hosts && !role.paths) || fits(role));
  // Node networks overlap the usual service ranges, and a component's own port gives them away.
  const asService = wellKnownPorts.has(port ?? 0)
    ? otherwise
    : roles.find((role) => role === otherwise || isService(role));
  const address = port === undefined ? host : `${host.includes(":") ? `[${host}]` : host}:${port}`;
  return { host, address, roleAsService: asService?.name, roleOtherwise: otherwise?.name };
}

export function servedBy(role: string | undefined): string | undefined {
  return role === undefined ? undefined : model.peers[role]?.serves;
}
