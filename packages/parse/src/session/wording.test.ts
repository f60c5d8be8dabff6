import { describe, expect, it } from "vitest";
import { guessLevel } from "./wording.ts";

describe("the level of a line that states none", () => {
  it.each([
    "failureThreshold: 5",
    "      failurePolicy: Fail",
    "- failedJobsHistoryLimit: 1",
    '  "errorCount": 0,',
    "error_log = /dev/stderr",
    "fatal-warnings=false",
    "invalidateCache: true",
    "failureDomains:",
  ])("is none for the setting %j", (line) => {
    expect(guessLevel(line)).toBeUndefined();
  });

  it.each([
    ["failure: 5 retries used", "error"],
    ["failed: timeout", "error"],
    ["errorCode: AccessDenied", "error"],
    ["error_description: the token has expired", "error"],
    ["errorState: failed", "error"],
    ["UnknownHostException: db", "error"],
    ["fatal: boom", "fatal"],
  ])("stays for the complaint %j", (line, level) => {
    expect(guessLevel(line)).toBe(level);
  });
});
