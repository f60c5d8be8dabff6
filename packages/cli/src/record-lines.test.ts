import { type LogRecord, parse } from "@k8slog/api";
import type { LogEntry } from "@k8slog/parse/records";
import { expect, it } from "vitest";
import { recordLines } from "./record-lines.ts";

it("writes exactly what JSON.stringify would", async () => {
  const records: LogRecord[] = [];
  for await (const record of parse({ paths: ["corpus/formats/journal", "corpus/incidents"] })) records.push(record);
  for await (const record of parse('panic: "a"\u0001\ngoroutine 1 [running]:\n')) records.push(record);
  for await (const record of parse('msg="no other fields" level=info\nlevel=warn "a\\"b"="c\\n" d=\n'))
    records.push(record);
  records.push({ ...(records.find(({ type }) => type === "log") as LogEntry), fields: {} });
  expect(recordLines(records)).toBe(records.map((record) => `${JSON.stringify(record)}\n`).join(""));
});
