/** Bundles the library as ES modules, and the command as one script that V8 can load from bytecode. */
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

export const LIBRARY_ENTRY = "packages/api/src/index.ts";

/**
 * Large tables that few runs need: Unicode's for the check of users' patterns, and the public suffixes for redaction.
 * Likewise the assistant protocol's SDK.
 */
const APART = [
  "packages/signatures/src/files/pattern-safety.ts",
  "packages/report/src/identities/suffixes.ts",
  "packages/mcp/src/mcp-server.ts",
];

const tablesApart: Plugin = {
  name: "tables-apart",
  setup({ onResolve }): void {
    for (const name of APART.map((path) => basename(path, ".ts"))) {
      onResolve({ filter: new RegExp(`/${name}(\\.ts)?$`) }, () => ({ path: `./${name}.cjs`, external: true }));
    }
  },
};

/** Libraries that no paste needs. The command requires each from a file of its own, so that it has less to read at the start. */
const LIBRARIES_APART = [
  "@eslint-community/regexpp",
  "csv-parse/sync",
  "fast-glob",
  "fzstd",
  "picomatch",
  "tar-stream",
  "xz-decompress",
  "yaml",
  "yauzl",
  "zod",
];
const fileOf = (library: string): string => `lib-${library.replace(/^@.*?\/|\/.*/g, "")}`;

const librariesApart: Plugin = {
  name: "libraries-apart",
  setup({ onResolve }): void {
    onResolve({ filter: new RegExp(`^(?:${LIBRARIES_APART.join("|")})$`) }, ({ path }) => ({
      path: `./${fileOf(path)}.cjs`,
      external: true,
    }));
  },
};

const COMMON = {
  outdir: "dist",
  bundle: true,
  minify: !process.env.UNMINIFIED,
  platform: "node",
  target: "node20",
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
  // yargs loads two versions of string-width, and each takes longer to set up than yargs itself.
  alias: { "string-width": "./packages/report/src/text/columns.ts" },
  plugins: [tablesApart],
} satisfies BuildOptions;

const COMMON_JS = { ...COMMON, format: "cjs", outExtension: { ".js": ".cjs" } } satisfies BuildOptions;

/** Gives the paths of the files that went into the bundles. */
export async function bundle(): Promise<string[]> {
  const apart = await build({ ...COMMON_JS, entryPoints: APART, entryNames: "[name]", plugins: [] });
  const libraries = await build({
    ...COMMON_JS,
    entryPoints: LIBRARIES_APART.map((library) => ({ in: library, out: fileOf(library) })),
  });
  const metafiles = [apart.metafile, libraries.metafile, await bundleLibrary(), await bundleCommand()];
  return metafiles.flatMap(({ inputs }) => Object.keys(inputs));
}

async function bundleLibrary(): Promise<Metafile> {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: { index: LIBRARY_ENTRY, "scan-worker": "packages/cli/src/scan/worker.ts" },
    // What is behind an `await import()` becomes a file of its own, which start-up never reads.
    splitting: true,
    format: "esm",
    // Bundled CommonJS packages still require Node's own modules.
    banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
  });
  return metafile;
}

async function bundleCommand(): Promise<Metafile> {
  const { metafile } = await build({
    ...COMMON_JS,
    entryPoints: { command: "packages/cli/src/main.ts" },
    entryNames: "[name]-[hash]",
    plugins: [...COMMON.plugins, librariesApart],
    supported: { "dynamic-import": false },
    // The launcher calls this function.
    banner: { js: '(function(require,bundleUrl){"use strict";' },
    footer: { js: "})" },
    define: { "import.meta.url": "bundleUrl" },
  });
  const [command = ""] = Object.keys(metafile.outputs);
  writeFileSync(command, asAscii(readFileSync(command, "utf8")));
  await build({
    ...COMMON_JS,
    entryPoints: { cli: "packages/cli/src/launch.ts" },
    define: { BUNDLE: JSON.stringify(basename(command)) },
  });
  return metafile;
}

/** The launcher need not decode ASCII, which saves it 4 ms. esbuild escapes all but the characters in RegExp literals. */
function asAscii(script: string): string {
  return script.replace(/[^\0-\x7f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
