/** What the bundles of the library and of the command have in common. */
import type { BuildOptions, Plugin } from "esbuild";

/**
 * Large things that few runs need: Unicode's tables for the check of users' patterns, the public suffixes for redaction,
 * the assistant protocol's SDK and the CSV parser. The library and the command share one copy of each.
 */
export const APART = [
  {
    in: "packages/signatures/src/files/pattern-safety.ts",
    out: "pattern-safety",
    importedAs: /\/pattern-safety(\.ts)?$/,
  },
  { in: "packages/report/src/identities/suffixes.ts", out: "suffixes", importedAs: /\/suffixes\.ts$/ },
  { in: "packages/mcp/src/mcp-server.ts", out: "mcp-server", importedAs: /\/mcp-server$/ },
  { in: "csv-parse/sync", out: "csv-parse", importedAs: /^csv-parse\/sync$/ },
];

const tablesApart: Plugin = {
  name: "tables-apart",
  setup({ onResolve }): void {
    for (const { out, importedAs } of APART)
      onResolve({ filter: importedAs }, () => ({ path: `./${out}.cjs`, external: true }));
  },
};

export const COMMON = {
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

export const COMMON_JS = { ...COMMON, format: "cjs", outExtension: { ".js": ".cjs" } } satisfies BuildOptions;
