/** Compiles the model and the catalogue to modules, since reading their YAML would take half a second at each start. */
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { prettifyError, ZodError, type ZodType } from "zod";
import { adviceSchemas } from "../packages/signatures/src/advice/schema.ts";
import { modelSchema } from "../packages/signatures/src/model/schema.ts";
import { signatureSchema } from "../packages/signatures/src/schema.ts";

const SIGNATURES = new URL("../packages/signatures/", import.meta.url);

function read<Output>(file: string, schema: ZodType<Output>): Output {
  try {
    return schema.parse(parse(readFileSync(new URL(file, SIGNATURES), "utf8")));
  } catch (error) {
    throw new Error(`packages/signatures/${file}: ${error instanceof ZodError ? prettifyError(error) : error}`);
  }
}

/** JSON.parse reads data faster than the JavaScript parser does. */
function parsed(data: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;
}

export function compileModel(): string {
  return `import type { Model } from "../model/schema.ts";\nexport const model: Model = ${parsed(read("model.yaml", modelSchema))};\n`;
}

/** Each file is parsed when it is first needed. The examples are for the tests. */
export function compileAdvice(): string {
  const files = Object.entries<ZodType>(adviceSchemas).map(([name, schema]) => {
    const data = JSON.stringify(read(`advice/${name}.yaml`, schema), (key, value) => (key === "example" ? "" : value));
    return `let ${name}Read: Advice["${name}"] | undefined;
export const ${name} = (): Advice["${name}"] => (${name}Read ??= JSON.parse(${JSON.stringify(data)}));`;
  });
  return `import type { Advice } from "../advice/schema.ts";\n${files.join("\n")}\n`;
}

/** Packing uses the model, so that must be written first. */
export async function compileCatalogue(): Promise<{ module: string; data: Buffer }> {
  const { pack } = await import("../packages/signatures/src/pack.ts");
  const files = readdirSync(new URL("catalogue", SIGNATURES), { recursive: true, encoding: "utf8" });
  const packed = pack(
    files.filter((file) => file.endsWith(".yaml")).map((file) => read(`catalogue/${file}`, signatureSchema)),
  );
  const sections: Buffer[] = [];
  const { json, ends } = packed.signatures;
  const rest = overData({ ...packed, signatures: { ends } }, sections);
  const tables = Buffer.concat(sections);
  const module = `import { openSync, readSync } from "node:fs";
import type { Packed } from "../pack.ts";
const file = openSync(new URL("./catalogue.data", import.meta.url), "r");
const buffer = new ArrayBuffer(${tables.length});
readSync(file, new Uint8Array(buffer));
const rest = ${rest};
export const builtIn: Packed = { ...rest, signatures: { ...rest.signatures, json: { file, at: ${tables.length} } } };
`;
  return { module, data: Buffer.concat([tables, json as Uint8Array]) };
}

/** An expression for the value, whose typed arrays are views of the data file. Their bytes are added to `sections`. */
function overData(value: unknown, sections: Buffer[]): string {
  if (value instanceof Int32Array || value instanceof Uint8Array) {
    const at = sections.reduce((sum, { length }) => sum + length, 0);
    const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
    // A view of words must start at a multiple of four.
    sections.push(bytes, Buffer.alloc(-bytes.length & 3));
    return `new ${value instanceof Int32Array ? "Int32Array" : "Uint8Array"}(buffer, ${at}, ${value.length})`;
  }
  if (!holdsBytes(value)) return parsed(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${overData(field, sections)}`);
  return `{ ${fields.join(", ")} }`;
}

function holdsBytes(value: unknown): value is object {
  return ArrayBuffer.isView(value) || (typeof value === "object" && Object.values(value ?? {}).some(holdsBytes));
}
