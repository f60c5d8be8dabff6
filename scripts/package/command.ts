/**
 * Bundles the command. What every run needs is one script, the core, which V8 can load from bytecode. What is behind an
 * `await import()` is in parts, which a paste never reads. esbuild splits only ES modules, and Node keeps no bytecode
 * for those, so its pieces are bundled once more.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { COMMON, COMMON_JS } from "./options.ts";

/** By file name. */
type Pieces = Map<string, Metafile["outputs"][string]>;

const MAIN = "main.js";
/** A function that gives the exports of the core's pieces, as a list for each. */
const CORE = "globalThis.k8slogCore";

export async function bundleCommand(): Promise<Metafile> {
  const folder = mkdtempSync(join(tmpdir(), "k8slog-build-"));
  // In a package of ES modules, esbuild would take all of a part's exports for its default one.
  writeFileSync(join(folder, "package.json"), "{}");
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ["packages/cli/src/main.ts"],
    outdir: folder,
    chunkNames: "part-[name]-[hash]",
    splitting: true,
    format: "esm",
  });
  const pieces: Pieces = new Map(Object.entries(metafile.outputs).map(([path, piece]) => [basename(path), piece]));
  const core = coreOf(pieces);
  const parts = [...pieces.keys()].filter((name) => !core.has(name));
  await writeParts(folder, parts, core);
  const script = await writeCore(folder, core);
  await build({
    ...COMMON_JS,
    entryPoints: { cli: "packages/cli/src/launch.ts" },
    define: { BUNDLE: JSON.stringify(script) },
  });
  rmSync(folder, { recursive: true });
  return metafile;
}

function coreOf(pieces: Pieces): Pieces {
  const names = new Set([MAIN]);
  // A Set visits what is added while it is walked.
  for (const name of names) {
    for (const { path, kind, external } of pieces.get(name)?.imports ?? [])
      if (kind === "import-statement" && !external) names.add(basename(path));
  }
  return new Map([...pieces].filter(([name]) => names.has(name)));
}

/** Gives the script's file name. */
async function writeCore(folder: string, core: Pieces): Promise<string> {
  const each = [...core].map(([name, { exports }], piece) => {
    const locals = exports.map((_, index) => `_${piece}_${index}`);
    const imported = `import { ${exports.map((key, index) => `${key} as ${locals[index]}`)} } from "./${name}";`;
    return { imported, given: `"${name}": [${locals}]` };
  });
  const entry = [
    `import "./${MAIN}";`,
    ...each.map(({ imported }) => imported),
    `${CORE} = () => ({ ${each.map(({ given }) => given)} });`,
  ];
  writeFileSync(join(folder, "command.js"), entry.join("\n"));
  const { metafile } = await build({
    ...secondPass(folder),
    entryPoints: ["command.js"],
    entryNames: "[name]-[hash]",
    plugins: [filesApart(core)],
    // The launcher calls this function.
    banner: { js: '(function(require,bundleUrl){"use strict";' },
    footer: { js: "})" },
    define: { "import.meta.url": "bundleUrl" },
  });
  const script = basename(Object.keys(metafile.outputs)[0] ?? "");
  writeFileSync(join("dist", script), asAscii(readFileSync(join("dist", script), "utf8")));
  return script;
}

async function writeParts(folder: string, parts: string[], core: Pieces): Promise<void> {
  await build({
    ...secondPass(folder),
    entryPoints: parts,
    plugins: [filesApart(core), fromCore(core)],
    banner: { js: '"use strict";const partUrl=require("node:url").pathToFileURL(__filename).href;' },
    define: { "import.meta.url": "partUrl" },
  });
}

/** The working folder keeps the temporary one's name out of the files and their hashes. */
function secondPass(folder: string): BuildOptions & { metafile: true } {
  return { ...COMMON_JS, absWorkingDir: folder, outdir: resolve("dist"), supported: { "dynamic-import": false } };
}

/** Leaves every file but the core's pieces to be required. */
function filesApart(core: Pieces): Plugin {
  return {
    name: "files-apart",
    setup({ onResolve }): void {
      onResolve({ filter: /^\.\// }, ({ path, kind }) =>
        kind === "entry-point" || core.has(basename(path))
          ? undefined
          : { path: path.replace(/\.js$/, ".cjs"), external: true },
      );
    },
  };
}

/** A part must not have a copy of the core's classes and state. */
function fromCore(core: Pieces): Plugin {
  return {
    name: "from-core",
    setup({ onLoad }): void {
      onLoad({ filter: /\.js$/ }, ({ path }) => {
        const name = basename(path);
        const exports = core.get(name)?.exports;
        if (!exports) return undefined;
        const taken = `const [${exports.map((_, index) => `_${index}`)}] = ${CORE}()["${name}"];`;
        return { contents: `${taken} export { ${exports.map((key, index) => `_${index} as ${key}`)} };` };
      });
    },
  };
}

/** The launcher need not decode ASCII, which saves it 4 ms. esbuild escapes all but the characters in RegExp literals. */
function asAscii(script: string): string {
  return script.replace(/[^\0-\x7f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
