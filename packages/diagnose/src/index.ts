/** Records to a report. */
export { ChangeTracker } from "./changes.ts";
export { type Account, Diagnosis, type DiagnosisOptions, type Progress } from "./diagnosis.ts";
export type * from "./report.ts";
export { Surroundings } from "./surroundings.ts";
export type { Focus } from "./view.ts";
