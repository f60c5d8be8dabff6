/** Bundles the library as ES modules, the command, and the files that the two share. */
import { build, type Metafile } from "esbuild";
import { bundleCommand } from "./command.ts";
import { APART, COMMON, COMMON_JS } from "./options.ts";

export const LIBRARY_ENTRY = "packages/api/src/index.ts";

/** Gives the paths of the files that went into the bundles. */
export async function bundle(): Promise<string[]> {
  const apart = await build({ ...COMMON_JS, entryPoints: APART.map(({ importedAs, ...entry }) => entry), plugins: [] });
  const metafiles = [apart.metafile, await bundleLibrary(), await bundleCommand()];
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
