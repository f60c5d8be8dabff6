/** Unfolds one file or folder, through any compression and archives, into its sources. */

import { resolve } from "node:path";
import { type Planner, withLookAhead } from "./archives/look-ahead.ts";
import { type Bytes, peek } from "./bytes.ts";
import { Copies, FINGERPRINT_BYTES } from "./copies.ts";
import type { DiskPath } from "./disk-names.ts";
import { isJournalExport, journalAsText } from "./journal-export.ts";
import type { Place, Survey } from "./layouts/survey.ts";
import { Budget, LIMITS } from "./limits.ts";
import { withNewlines } from "./line-ends.ts";
import type { Links } from "./links.ts";
import { ALREADY_READ, byPath, type Contents, failure, hasBytes, type Member, OWN_REPORT } from "./member.ts";
import { isNamedLikeEvidence } from "./names.ts";
import { isOwnReport } from "./own-reports.ts";
import { canSniff, sniff } from "./sniff.ts";
import type { Skipped, Source } from "./source.ts";
import { afterHole, decode } from "./text.ts";

export type Items = AsyncIterable<Source | Skipped>;

/** A file that holds a node's name is smaller. */
const TELLING_BYTES = 4096;
/** Collectors ask for every container's previous log, and save the refusal in its place. */
const NO_EARLIER_RUN = /^Error from server \(BadRequest\): previous terminated container "[^\n]*" not found\s*$/;

/** A folder or archive, as its members see it. */
interface Parent {
  /** What goes before a member's path in its name, and in the path that layouts see. */
  namePrefix: string;
  pathPrefix: string;
  layers: number;
  /** A folder has none: each file in it has its own. */
  budget?: Budget;
}

/** A file on its way to becoming text. */
interface Opening {
  name: string;
  path: string;
  place: Place;
  /** The user asked for this very file, so it is a failure if it is not text. */
  named: boolean;
  layers: number;
  budget: Budget;
  /** Where these very bytes lie on disk, if they do. */
  file?: DiskPath;
}

export interface Context {
  survey: Survey;
  links: Links;
  signal?: AbortSignal;
  /** For a second reading: the sources that are wanted. Files that cannot hold one are passed over in silence. */
  only?: readonly string[] | undefined;
  /** Whether this file on disk was met before, under any name. */
  metBefore(identity: string): boolean;
}

export class Reader {
  private readonly context: Context;
  private readonly copies = new Copies();

  constructor(context: Context) {
    this.context = context;
  }

  /** A file or stream that is no member of anything, and so is read whatever a layout thinks of it. */
  file(name: string, { size, open, file }: Contents, named: boolean): Items {
    const path = name === "-" ? "" : withSlashes(name);
    const budget = new Budget(size);
    const opening = { name, path, place: this.context.survey.place(path), named, layers: 0, budget, file };
    return orFailure(name, this.unfold(budget.countPacked(open()), opening));
  }

  folder(name: string, members: Member[]): Items {
    const namePrefix = /[/\\]$/.test(name) ? name : `${name}/`;
    return this.listed(members, { namePrefix, pathPrefix: withSlashes(namePrefix), layers: 0 });
  }

  /** Files from memory, which stand in no folder. */
  given(members: Member[]): Items {
    return this.listed(members, { namePrefix: "", pathPrefix: "", layers: 0 });
  }

  private async *unfold(bytes: Bytes, opening: Opening): Items {
    const { name, budget, layers, named, place } = opening;
    const peeked = await peek(bytes, canSniff);
    try {
      if (peeked.head[0] === 0) return yield* this.afterHole(peeked.bytes, opening);
      const content = sniff(peeked.head);
      if (content.kind === "text" && !named && isOwnReport(peeked.head)) return yield { name, ...OWN_REPORT };
      if (!named && place.origin.previous && NO_EARLIER_RUN.test(peeked.head.toString("latin1", 0, TELLING_BYTES)))
        return yield { name, skipped: "the container has had no earlier run", failed: false };
      if (isJournalExport(peeked.head)) return yield* this.text(journalAsText(peeked.bytes), opening);
      if (content.kind === "text") return yield* this.text(peeked.bytes, opening);
      if (content.kind === "binary") return yield binary(opening);
      if (content.kind === "unreadable") return yield { name, skipped: content.reason, failed: named, unread: true };
      if (layers >= LIMITS.layers) throw new Error(`it is packed more than ${LIMITS.layers} layers deep`);
      if (content.kind !== "compressed") return yield* this.archive(content.kind, peeked.bytes, opening);
      const { decompress } = await import("./archives/decompress.ts");
      const expanded = budget.countExpanded(decompress(content.compression, peeked.bytes));
      yield* this.unfold(expanded, { ...opening, layers: layers + 1, file: undefined });
    } finally {
      await peeked.close();
    }
  }

  private async *afterHole(bytes: Bytes, opening: Opening): Items {
    const rest = await peek(afterHole(bytes), canSniff);
    if (rest.head.includes("\n") && sniff(rest.head).kind === "text") yield* this.text(rest.bytes, opening);
    // Nothing but NULs, such as a tar with no members, holds no evidence.
    else yield rest.head.length > 0 ? binary(opening) : { ...binary(opening), unread: false };
  }

  private async *text(bytes: Bytes, { name, place }: Opening): Items {
    const failures: unknown[] = [];
    const text = withNewlines(decode(bytes, (error) => failures.push(error), this.context.signal));
    yield { name, origin: place.origin, isCollected: place.isCollected, text };
    if (failures.length > 0) throw failures[0];
  }

  private async *archive(kind: "tar" | "zip", bytes: Bytes, { name, path, layers, budget, file }: Opening): Items {
    const parent = { namePrefix: `${name}!`, pathPrefix: path && `${path}/`, layers: layers + 1, budget };
    if (kind === "tar") {
      const { tarMembers } = await import("./archives/tar.ts");
      const members = withLookAhead(tarMembers(bytes, budget), this.planner(parent));
      for await (const member of members) yield* this.member(member, parent);
      return;
    }
    const zip = await (await import("./archives/zip.ts")).openZip(bytes, file, budget);
    try {
      yield* this.listed(zip.members, parent);
      if (zip.flaw) throw zip.flaw;
    } finally {
      zip.close?.();
    }
  }

  private async *listed(members: Member[], parent: Parent): Items {
    const planner = this.planner(parent);
    members.forEach(planner.note);
    for (const member of members.filter(planner.isTelling)) await planner.learn(member);
    const { only } = this.context;
    const wanted = members.filter(
      ({ path }) => only?.some((name) => name.startsWith(parent.namePrefix + path)) ?? true,
    );
    for (const member of planner.inReadingOrder(wanted)) yield* this.member(member, parent);
  }

  private planner({ pathPrefix }: Parent): Planner {
    const { survey } = this.context;
    const isCopy = (member: Member): boolean =>
      hasBytes(member) && survey.place(pathPrefix + member.path).stored === "copy";
    return {
      note: ({ path, leadsTo }) => survey.note(pathPrefix + path, leadsTo),
      isTelling: (member): member is Member & Contents =>
        "open" in member && member.size < TELLING_BYTES && survey.wantsText(pathPrefix + member.path),
      learn: async ({ path, open }) => {
        // One that cannot be read says so when its turn comes, if it is not skipped.
        const start = await peek(open(), ({ length }) => length >= TELLING_BYTES).catch(() => undefined);
        await start?.close();
        if (start) survey.noteText(pathPrefix + path, start.head.toString());
      },
      reasonToSkip: (member) => survey.place(pathPrefix + member.path).skip,
      isOriginal: (member) => survey.place(pathPrefix + member.path).stored === "original",
      inReadingOrder: (members) => {
        const copies = new Set(members.sort(byPath).filter(isCopy));
        return [...members.filter((member) => !copies.has(member)), ...copies];
      },
    };
  }

  private async *member(member: Member, parent: Parent): Items {
    const { survey, links, metBefore } = this.context;
    const name = parent.namePrefix + member.path;
    const path = parent.pathPrefix + member.path;
    const place = survey.place(path);
    survey.record(path, place.origin, hasBytes(member) && !place.skip);
    if (member.target === undefined || place.skip) links.meet(onDisk(path));
    else links.add({ name, path: onDisk(path), target: withSlashes(member.target) });
    if (place.skip) return yield { name, skipped: place.skip, failed: false, ...(place.unread && { unread: true }) };
    if (!("open" in member)) return yield { name, skipped: member.skipped, failed: member.failed };
    if (member.size === 0) return yield { name, skipped: "empty", failed: false };
    if (member.identity && metBefore(member.identity)) return yield { name, ...ALREADY_READ };
    const budget = parent.budget ?? new Budget(member.size);
    const bytes = parent.budget ? member.open() : budget.countPacked(member.open());
    const opening = { name, path, place, named: false, layers: parent.layers, budget, file: member.file };
    yield* orFailure(name, this.unlessRepeated(bytes, member.size, opening));
  }

  private async *unlessRepeated(bytes: Bytes, size: number, opening: Opening): Items {
    const peeked = await peek(bytes, (head) => head.length >= FINGERPRINT_BYTES);
    try {
      if (await this.copies.isRepeat(opening.place, peeked.head, size)) yield { name: opening.name, ...ALREADY_READ };
      else yield* this.unfold(peeked.bytes, opening);
    } finally {
      await peeked.close();
    }
  }
}

/** A core dump or a picture is no evidence. A log that is encrypted, or packed in some unknown way, is. */
function binary({ name, path, place, named }: Opening): Skipped {
  const unread = place.origin.pod !== undefined || isNamedLikeEvidence(path);
  return { name, skipped: "binary data, not text", failed: named, unread };
}

async function* orFailure(name: string, items: Items): Items {
  try {
    yield* items;
  } catch (error) {
    yield { name, ...failure(error) };
  }
}

/** One spelling for each path. An archive stands for a folder of its name. */
export function onDisk(path: string): string {
  return withSlashes(resolve(path));
}

export function withSlashes(path: string): string {
  return process.platform === "win32" ? path.replaceAll("\\", "/") : path;
}
