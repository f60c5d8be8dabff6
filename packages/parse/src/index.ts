/** Text to typed records. */
export { type LineFilter, SHORT_LOG } from "./lines/quiet-run.ts";
export { type Address, readAddresses } from "./message/addresses.ts";
export { recordDetailer } from "./message/detail.ts";
export { errorText, readErrorChain, writtenError } from "./message/error-chain.ts";
export { fieldOf, splitFields } from "./message/fields.ts";
export { Memo } from "./message/memo.ts";
export { type Mentions, readMentions } from "./message/mentions.ts";
export { detached, hasMiddle, middlePieces, plainText, templateOf } from "./message/plain.ts";
export { readSchedulerMessage } from "./message/scheduler-message.ts";
export { Parser } from "./parser.ts";
export type * from "./records.ts";
export type { ContainerRow } from "./session/containers.ts";
export { guessLevel, soundsWrong } from "./session/wording.ts";
export type { RawEntry, RawRecord, Sink } from "./sink.ts";
export type { Channel, Position, Timeline } from "./time/timeline.ts";
