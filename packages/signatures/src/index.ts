/** The knowledge, and matching records against it. */

export { advise } from "./advice/advise.ts";
export type { Situation } from "./advice/cases.ts";
export { distributionIn, distributionNames } from "./advice/distributions.ts";
export { meaningOf } from "./advice/general.ts";
export { CallGraph, type FailedCall } from "./calls/call-graph.ts";
export { type Catalogue, loadCatalogue } from "./catalogue.ts";
export { distinguishers, findingKey, withoutDefaultTag } from "./finding-key.ts";
export { inspect } from "./inspections/index.ts";
export { choose, refines } from "./match/choose.ts";
export type { Glance, Reading } from "./match/matcher.ts";
export { ErrorReader, type Values } from "./match/message.ts";
export type { Candidate } from "./match/rule.ts";
export {
  capabilityInWords,
  dependantsOf,
  isForCallers,
  isNeededByCallers,
  isVouchedFor,
  scopeOf,
  upstreamOf,
} from "./model/capabilities.ts";
export {
  componentNamed,
  componentOfCaller,
  componentOfClues,
  componentOfPod,
  componentRelayed,
  hasLookAlikes,
  isWrapper,
  providedBy,
  readyPhrases,
  runsOnHost,
} from "./model/components.ts";
export { isVague, LAST_WORDS } from "./model/endings.ts";
export type { Peer } from "./model/peers.ts";
export { type Reach, reachOf } from "./model/reach.ts";
export { FIRST_WORDS, type Proofs, proofsFor, retryPeriod, START_UP } from "./model/recovery.ts";
export { RANGE_PHRASES, ServiceRanges } from "./model/service-ranges.ts";
export type { Signature } from "./schema.ts";
export { fillSteps } from "./steps/fill.ts";
export type { Origin } from "./steps/whole.ts";
export { fillText, placeholdersOf } from "./template.ts";
