/** Builds dist/: the command, the library with its types, the JSON Schemas and the notices of what is bundled. */
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { signatureSchema } from "@k8slog/signatures/schema";
import { z } from "zod";
import { bundle, LIBRARY_ENTRY } from "./package/bundle.ts";
import { writeBytecode } from "./package/bytecode.ts";
import { writeDeclarations } from "./package/declarations.ts";
import { licenceNotices } from "./package/notices.ts";
import { reportSchema } from "./package/report-schema.ts";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

const bundled = await bundle();
copyFileSync("packages/signatures/src/generated/catalogue.data", "dist/catalogue.data");
// For authors of signatures, who need its names.
copyFileSync("packages/signatures/model.yaml", "dist/model.yaml");

for (const [name, schema] of Object.entries({ report: reportSchema, signature: signatureSchema })) {
  const json = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  writeFileSync(`dist/${name}.schema.json`, `${JSON.stringify({ title: `k8slog ${name}`, ...json }, null, 2)}\n`);
}
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", licenceNotices(bundled));
writeBytecode();
writeDeclarations(LIBRARY_ENTRY, "dist/types");
