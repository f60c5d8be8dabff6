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
    "FailureThreshold: 5",
    "ERROR_LOG=/dev/stderr",
    "errors.tolerance = none",
    "failureThreshold: 5 # the default",
    "UnknownFields: false",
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
    ["invalid_grant: expired", "error"],
    ["unknown_service: billing", "error"],
    ["failed_precondition: locked", "error"],
    ["error_description: expired", "error"],
    ["ErrorException: boom", "error"],
    ["errors: 3", "error"],
    ["fatal: boom", "fatal"],
  ])("stays for the complaint %j", (line, level) => {
    expect(guessLevel(line)).toBe(level);
  });
});
