/** One message under examination. Whatever is costly to know about it is worked out on first use. */
import { type ErrorChain, fieldOf, Memo, plainText, readErrorChain, writtenError } from "@k8slog/parse";
import { leafKindOf, type Peer, peerOf } from "../model/peers.ts";
import { schedulingValues } from "../model/scheduler.ts";

export type Values = Record<string, string>;

export interface NetworkError {
  leafKind: string | undefined;
  peer: Peer;
  values: Values;
}

/** Where an error turns from what was being done to whom it was talking to. */
const REQUEST =
  /\b(?:Get|Head|Post|Put|Patch|Delete) "?\[?https?:\/\/|\b(?:dial|read|write) (?:tcp|udp|unix)|\blookup |connection to the server /i;
/** These differ from one try to the next, and say nothing of the peer. */
const PER_ATTEMPT = /([?&](?:resourceVersion|timeout|timeoutSeconds)=)\w+(?=&)|:\d+(?=->)/g;
/** A server's peer has a new port for each connection. A health check would soon use up the parses, so they share one. */
const CONNECTION = /^((?:read|write) tcp \S{1,60}->\S{1,50}:)(\d{5})(?=: [\w :/]{1,80}$)/;
const MOST_CHAINS = 5000;
/** Parsing is allowed for this many errors, and then for one in every few that are new. */
const FREE_PARSES = 20_000;
const ERRORS_PER_PARSE = 20;

interface Parse {
  tail: string;
  isDone: boolean;
  chain: ErrorChain | undefined;
}

/** Parses the network end of errors, each distinct one once. */
export class ErrorReader {
  private readonly chains = new Memo<Parse>(MOST_CHAINS, (tail) => ({ tail, isDone: false, chain: undefined }));
  private credit = FREE_PARSES;
  cutCorners = false;

  read(error: string): ErrorChain | undefined {
    const start = error.search(REQUEST);
    if (start < 0) return { operations: [], leaf: error.slice(error.lastIndexOf(": ") + 1).trim() };
    const tail = error.slice(start).replace(PER_ATTEMPT, (_, name?: string) => `${name ?? ":"}0`);
    const [connection = "", upToPort = "", port] = CONNECTION.exec(tail) ?? [];
    const chain = this.parsed(port ? `${upToPort}0${tail.slice(connection.length)}` : tail);
    return port && chain?.peer?.port === 0 ? { ...chain, peer: { host: chain.peer.host, port: Number(port) } } : chain;
  }

  private parsed(tail: string): ErrorChain | undefined {
    const parse = this.chains.get(tail);
    if (!parse.isDone && this.mayParse()) {
      parse.chain = readErrorChain(parse.tail);
      parse.isDone = true;
    }
    return parse.chain;
  }

  private mayParse(): boolean {
    this.credit += 1 / ERRORS_PER_PARSE;
    const may = this.credit >= 1;
    if (may) this.credit -= 1;
    else this.cutCorners = true;
    return may;
  }
}

export class Message {
  private lowerText: string | undefined;
  private networkError: NetworkError | null | undefined;
  private schedulerValues: Values | null | undefined;

  constructor(
    readonly text: string,
    private readonly format: string,
    private readonly written: string,
    private readonly errors: ErrorReader,
  ) {}

  /** `phrase` is in lower case, and the text may be in any. */
  has(phrase: string): boolean {
    this.lowerText ??= this.text.toLowerCase();
    return this.lowerText.includes(phrase);
  }

  /** A field of a structured entry. `error.code` is one within another. */
  field(name: string): string | undefined {
    return fieldOf(this.format, this.written, name);
  }

  get error(): NetworkError | undefined {
    if (this.networkError === undefined) this.networkError = this.readError() ?? null;
    return this.networkError ?? undefined;
  }

  /** The error, if some rule has asked for it. */
  get knownError(): NetworkError | undefined {
    return this.networkError ?? undefined;
  }

  get scheduling(): Values | undefined {
    if (this.schedulerValues === undefined) this.schedulerValues = schedulingValues(this.text) ?? null;
    return this.schedulerValues ?? undefined;
  }

  private readError(): NetworkError | undefined {
    const written = writtenError(this.format, this.written);
    const field = written === this.written ? undefined : plainText(written);
    const kindOfField = field === undefined ? undefined : leafKindOf(field);
    const chain = this.errors.read(field !== undefined && kindOfField ? field : this.text);
    if (!chain) return undefined;
    const peer = peerOf(chain, this.text);
    const leafKind = leafKindOf(chain.leaf) ?? kindOfField ?? leafKindOf(this.text);
    return { leafKind, peer, values: valuesOf(chain, peer) };
  }
}

function valuesOf({ peer: written, url, lookup, leaf }: ErrorChain, { address, host }: Peer): Values {
  const values: Values = {};
  const query = url?.indexOf("?") ?? -1;
  if (address) values.peer = address;
  if (host) values.host = host;
  if (written?.port) values.port = String(written.port);
  if (url) values.url = query < 0 ? url : url.slice(0, query);
  if (lookup) values.lookup = lookup;
  if (leaf) values.leaf = leaf;
  return values;
}
