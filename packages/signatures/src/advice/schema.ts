/** The shapes of the files in `advice/`. */
import * as z from "zod";
import { caseSchema } from "../schema.ts";

const text = z.string().min(1);
const general = caseSchema.pick({ unless: true, writer: true, checks: true, fixes: true, example: true });

export const adviceSchemas = {
  distributions: z.record(
    text,
    z.strictObject({
      clues: text,
      words: z.array(text),
      perNode: z.boolean().default(false),
      instead: z
        .array(
          z.strictObject({
            of: text,
            text: text.optional(),
            command: text.optional(),
            risk: z.literal("disruptive").optional(),
          }),
        )
        .default([]),
      rewrite: z.record(text, z.string()).default({}),
    }),
  ),
  errors: z.strictObject({ capture: z.array(text), kinds: z.array(general.extend({ when: text, means: text })) }),
  writers: z.array(general.extend({ when: text })),
};

export type Advice = { [File in keyof typeof adviceSchemas]: z.output<(typeof adviceSchemas)[File]> };
