/** Tells from its first bytes what a file is. Names are no guide: standard input has none, and people rename files. */

export type Compression = "gzip" | "xz" | "zstd";

export type Content =
  | { kind: "text" | "tar" | "zip" }
  | { kind: "compressed"; compression: Compression }
  /** It may well hold logs, in a form that k8slog does not read. */
  | { kind: "unreadable"; reason: string }
  | { kind: "binary" };

const unreadable = (reason: string): Content => ({ kind: "unreadable", reason });
const unpackWith = (format: string, command: string): Content =>
  unreadable(`${format} is not supported; unpack it first: ${command}`);

const MAGIC: [RegExp, Content][] = [
  [/^\x1f\x8b/, { kind: "compressed", compression: "gzip" }],
  [/^\xfd7zXZ\0/, { kind: "compressed", compression: "xz" }],
  // The second form is the skippable frame with which pzstd starts.
  [/^(\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/, { kind: "compressed", compression: "zstd" }],
  [/^PK(\x03\x04|\x05\x06)/, { kind: "zip" }],
  [/^.{257}ustar(\0| {2}\0)/s, { kind: "tar" }],
  [/^LPKSHHRH/, unreadable("a binary journal; read it with: journalctl --file FILE | k8slog explain")],
  [/^BZh[1-9]1AY&SY/, unpackWith("bzip2", "bzcat FILE | k8slog explain")],
  [/^\x04\x22\x4d\x18/, unpackWith("lz4", "lz4cat FILE | k8slog explain")],
  [/^7z\xbc\xaf/, unpackWith("7z", "7z x FILE")],
  [/^Rar!\x1a/, unpackWith("rar", "unrar x FILE")],
  // UTF-16 is half NULs, and `journalctl -o export` holds binary fields.
  [/^(\xff\xfe|\xfe\xff|__CURSOR=)/, { kind: "text" }],
];

/** Control characters that no log is made of. A run of NULs, as a crash leaves in a file, counts once. */
const UNTEXTUAL = /\0+|[\x01-\x06\x0e-\x1a\x1c-\x1f]/g;
/** Random bytes have one in ten. */
const MAX_UNTEXTUAL_SHARE = 0.05;
const SAMPLE_BYTES = 4096;

/** One line of plain text is enough, so that a live pipe is not kept waiting. */
export function canSniff(head: Buffer): boolean {
  if (head.length >= SAMPLE_BYTES) return true;
  const start = head.toString("latin1");
  if (start.startsWith("\xff\xfe") || start.startsWith("\xfe\xff") || start.startsWith("\x1f\x8b")) return true;
  return start.includes("\n") && start.search(UNTEXTUAL) < 0;
}

export function sniff(head: Buffer): Content {
  const start = head.toString("latin1", 0, SAMPLE_BYTES);
  const known = MAGIC.find(([magic]) => magic.test(start));
  if (known) return known[1];
  if (isTarHeader(head)) return { kind: "tar" };
  const untextual = start.match(UNTEXTUAL)?.length ?? 0;
  if (untextual <= 2 || untextual <= MAX_UNTEXTUAL_SHARE * start.replaceAll("\0", "").length) return { kind: "text" };
  return /^([^\0]\0){8}/.test(start)
    ? unreadable("binary data, or UTF-16 with no byte-order mark; if so, convert it: iconv -f UTF-16LE -t UTF-8 FILE")
    : { kind: "binary" };
}

/** A tar older than POSIX has no magic. Its header holds the sum of its 512 bytes, counting the sum's own as spaces. */
export function isTarHeader(head: Buffer): boolean {
  const [, sum] = /^ *([0-7]+)[ \0]*\0 ?$/.exec(head.toString("latin1", 148, 156)) ?? [];
  if (sum === undefined || head.length < 512) return false;
  const header = Buffer.from(head.subarray(0, 512)).fill(" ", 148, 156);
  return header.reduce((total, byte) => total + byte, 0) === Number.parseInt(sum, 8);
}
