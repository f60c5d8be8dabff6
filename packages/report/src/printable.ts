/** Keeps the characters that drive a terminal or reorder text out of everything that is printed. */

const LEFT_BY_JSON = /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
const UNPRINTABLE = new RegExp(`[\\x00-\\x09\\x0b-\\x1f${LEFT_BY_JSON.source.slice(1)}`, "g");
const HAS_UNPRINTABLE = new RegExp(UNPRINTABLE.source);

/** The runners of GitHub and Azure obey these anywhere in a line. */
const CI_COMMAND = /(##(?:vso)?)\[/g;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The same value with such characters spelled out. Line feeds stay, and tabs become spaces. */
export function printable<Value>(value: Value): Value {
  if (isPrintable(value)) return value;
  if (typeof value === "string") return value.replaceAll("\r\n", "\n").replace(UNPRINTABLE, spelledOut) as Value;
  if (Array.isArray(value)) return value.map(printable) as Value;
  return Object.fromEntries(Object.entries(value as object).map(printable)) as Value;
}

function spelledOut(character: string): string {
  return character === "\t" ? "  " : escaped(character);
}

/** Nearly all of a report is, and looking takes far less than copying. */
function isPrintable(value: unknown): boolean {
  if (typeof value === "string") return !HAS_UNPRINTABLE.test(value);
  if (typeof value !== "object" || value === null) return true;
  if (Array.isArray(value)) return value.every(isPrintable);
  for (const key in value) if (!isPrintable(key) || !isPrintable(value[key as keyof object])) return false;
  return true;
}

/** JSON text that parses to the same value and is safe to print. */
export function printableJson(json: string): string {
  // Nearly all of it is ASCII, and counting bytes tells that far faster than the RegExp does.
  return Buffer.byteLength(json) === json.length && !json.includes("\x7f") ? json : json.replace(LEFT_BY_JSON, escaped);
}

export function toJson(value: unknown, indent = 2): string {
  return `${printableJson(JSON.stringify(value, null, indent)).replace(CI_COMMAND, "$1\\u005b")}\n`;
}

const ITEMS_AT_ONCE = 200;

/** `toJson` in pieces, for an object with a list so long that its whole text would take more memory than it does. */
export function* jsonPieces(value: object): Iterable<string> {
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  if (!fields.some(([, field]) => isLong(field))) return yield toJson(value);
  const [opening, closing] = ["{\n", "\n}\n"];
  const endOfList = "\n  ]";
  const written = (name: string, field: unknown): string =>
    toJson({ [name]: field }).slice(opening.length, -closing.length);
  for (const [index, [name, field]] of fields.entries()) {
    yield index === 0 ? opening : ",\n";
    if (!isLong(field)) {
      yield written(name, field);
      continue;
    }
    for (let first = 0; first < field.length; first += ITEMS_AT_ONCE) {
      const list = written(name, field.slice(first, first + ITEMS_AT_ONCE)).slice(0, -endOfList.length);
      if (first > 0) yield ",";
      yield first === 0 ? list : list.slice(list.indexOf("\n"));
    }
    yield endOfList;
  }
  yield closing;
}

function isLong(field: unknown): field is unknown[] {
  return Array.isArray(field) && field.length > ITEMS_AT_ONCE;
}

/** With a space in whatever a CI runner that reads it would take for a command. */
export function inert(text: string): string {
  const spaced = text.replace(CI_COMMAND, "$1 [");
  return !spaced.includes("::") ? spaced : spaced.replace(/^([^\S\n]*):(?=:[a-z-]+(?: |::))/gim, "$1: ");
}
