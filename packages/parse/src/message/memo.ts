/** A cache keyed by log text. It starts afresh when full, so input in which nothing repeats costs no more memory. */
import { detached } from "./plain.ts";

const ORDINARY_LENGTH = 1000;
const MOST_REMEMBERED = 2000;
const RECENT_SLOTS = 4096;
/** A short run makes dozens of these caches and puts little in them, so they start small. */
const FIRST_SLOTS = 64;
const SAMPLES = 6;
const MET_SLOTS = 16_384;
/** The end of a longer key is left out of its fingerprint. */
const FINGERPRINTED = 16_384;

interface Entry<Value> {
  key: string;
  value: Value;
}

export class Memo<Value, Detail = void> {
  /** Most look-ups are answered here, from a few characters and one comparison. */
  private recent = new Array<Entry<Value> | undefined>(FIRST_SLOTS);
  /** By fingerprint, the keys that have come more than once. Those that differ by an id push each other out of `recent`. */
  private readonly repeated = new Map<number, Entry<Value>>();
  private met: Int32Array | undefined;
  private characters = 0;

  /** `size` is in entries of ordinary length. `make` is given a copy of the key, which the value may keep. */
  constructor(
    private readonly size: number,
    private readonly make: (key: string, detail: Detail) => Value,
  ) {}

  /** What `make` gave for the key, when it was first met with whichever `detail`. */
  get(key: string, detail: Detail): Value {
    const sample = sampleOf(key);
    const recent = this.recent[sample & (this.recent.length - 1)];
    if (recent?.key === key) return recent.value;
    const print = fingerprint(key);
    const repeated = this.repeated.get(print);
    const entry = repeated?.key === key ? repeated : this.enter(detached(key), print, detail);
    this.recent[sample & (this.recent.length - 1)] = entry;
    return entry.value;
  }

  private enter(key: string, print: number, detail: Detail): Entry<Value> {
    this.characters += key.length;
    if (this.repeated.size >= this.size || this.characters > this.size * ORDINARY_LENGTH) {
      this.repeated.clear();
      this.recent.fill(undefined);
      this.characters = key.length;
    }
    const entry = { key, value: this.make(key, detail) };
    if (this.isWorthKeeping(print)) this.repeated.set(print, entry);
    return entry;
  }

  /** The first few keys are, and then those that have been met before. */
  private isWorthKeeping(print: number): boolean {
    if (!this.met) {
      if (this.repeated.size < FIRST_SLOTS) return true;
      this.met = new Int32Array(MET_SLOTS);
      this.recent = new Array(RECENT_SLOTS);
    }
    const wasMet = this.met[print % MET_SLOTS] === print;
    this.met[print % MET_SLOTS] = print;
    return wasMet;
  }
}

/** A pure function of a text, which is worked out once for each. */
export function remembered<Value>(make: (text: string) => Value): (text: string) => Value {
  let memo: Memo<Value> | undefined;
  return (text) => {
    memo ??= new Memo(MOST_REMEMBERED, make);
    return memo.get(text);
  };
}

function sampleOf(key: string): number {
  const step = 1 + Math.floor(key.length / SAMPLES);
  let hash = key.length;
  for (let at = key.length - 1; at >= 0; at -= step) hash = (Math.imul(hash, 31) + key.charCodeAt(at)) | 0;
  return hash ^ (hash >>> 12);
}

const words = new Int32Array(FINGERPRINTED / 4 + 1);
const bytes = Buffer.from(words.buffer);

/** A Map would hash one character at a time, which takes four times as long. */
function fingerprint(key: string): number {
  const length = bytes.write(key, 0, FINGERPRINTED, "latin1");
  for (let at = length; at % 4 !== 0; at += 1) bytes[at] = 0;
  let hash = key.length;
  for (let at = 0; at < (length + 3) >> 2; at += 1)
    hash = Math.imul(((hash << 13) | (hash >>> 19)) ^ (words[at] as number), 0x9e3779b1);
  return hash >>> 2;
}
