/** Judges a line that no grammar knows by its wording: a person's sentence, or a program's complaint. */
import type { Level } from "../records.ts";

const QUOTED = /"[^"]{0,400}"|`[^`]{0,400}`/g;
/** Programs log in English, so a sentence in these scripts is a person's. */
const OTHER_SCRIPT = /[\u0400-\u04ff\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]{2}/;
const FIRST_PERSON =
  /(?:^|[\s(])(?:I(?:'m|'ve|'d)? [a-z]{2}|(?:[Mm]y|[Oo]ur) [a-zA-Z]|We(?:'re|'ve)? [a-z]|[Aa]ny(?:one|body| ideas?| help)\b|[Tt]hanks\b)/;
const NARRATION =
  /\b(?:yesterday|last (?:night|week)|seems? (?:to|like)|looks like|maybe|probably|wondering|turn(?:s|ed) out|was (?:getting|seeing)|keeps? (?:getting|showing))\b/i;
const HEADING = /^(?:#{1,6} |\/\/ |\*\*\w|<!--)/;
const SENTENCE_START =
  /^(?:The|This|That|These|It|After|When|Then|But|So|Now|Here|If|Some|All|And|Also|However)\b,? [^:=]*$/;
/** Messages that begin like a sentence. */
const PROGRAM_VOICE =
  /\b(?:is invalid|was refused|is not (?:healthy|running)|isn't running|was low on|had condition|is forbidden|does not|doesn't|error|failed|cannot|could not|must|required|missing|denied|expired)\b/i;
const IDENTIFIER = /[_/"']|[a-z][A-Z]/;
/** Status words that people use in sentences, where programs follow them with a colon. */
const MENTIONS_STATUS =
  /\b(?:OOMKilled|CrashLoopBackOff|ImagePullBackOff|ErrImagePull|NotReady|Evicted|ContainerCreating|Pending)\b/;

/** These four look at lower case: ignoring case would treble the time that they take to compile. */
const COMPLAINT_START =
  /^(?:[\w./-]{1,80}: ){0,2}(?:\W{1,4} ?)?(?:error|err:|fatal|failed|failure|unable to|cannot|can't|could not|couldn't|invalid|unknown|unrecognized|exiting due)/;
const COMPLAINT_END =
  /: (?:error|fatal|failed|unable to|cannot|permission denied|no such (?:file|host|device)|operation not|connection refused|i\/o timeout|read-only|not found|command not found|invalid|timed out|context deadline)|\b(?:error|failed)(?::| to | during )/;
const FATAL_START = /^(?:\W{1,4} ?)?(?:fatal|error:|error execution phase|exiting due)/;
const TROUBLE =
  /(?<![\w=/.-])(?:error|failed|fails|failure|cannot|can't|could not|couldn't|unable to|denied|refused|rejected|invalid|timed out|unsupported|unrecognized|incompatible|mismatch|illegal|unauthorized|forbidden|core dumped|unbound variable|bad substitution|does not exist|not (?:found|allowed|permitted|supported)|no (?:\w+ ){1,4}(?:found|available))(?![\w=/-]|"?: ?(?:null|<nil>|0|false|""))/;
/** A name that only begins with a complaint, in any spelling, and its one value. */
const LONGER_NAME =
  /^\s*(?:- )?"?(error|failure|failed|fatal|invalid|unknown)([\w.-]{2,80})"? ?[:=] ?([^\s:=,]{0,200}),?(?: +#.*)?$/;
const FIELD_OF_AN_ERROR = /(?:code|status|type|reason|cause|message|msg|text|description|details?|exception|error)$/;
/** Only the start of a long line is judged. */
const JUDGED = 600;

export function isProse(line: string): boolean {
  const unquoted = line.slice(0, JUDGED).replace(QUOTED, '""');
  // A program's message may quote a localized error after its own English words.
  const voiced = unquoted.search(OTHER_SCRIPT);
  if (voiced >= 0) return !guessLevel(unquoted.slice(0, voiced));
  if (HEADING.test(unquoted)) return true;
  const colonAt = unquoted.indexOf(": ");
  const opening = colonAt < 0 ? unquoted : unquoted.slice(0, colonAt);
  if (FIRST_PERSON.test(opening) || NARRATION.test(opening)) return true;
  return (
    SENTENCE_START.test(unquoted) &&
    (MENTIONS_STATUS.test(unquoted) || !(PROGRAM_VOICE.test(unquoted) || IDENTIFIER.test(unquoted)))
  );
}

export function guessLevel(line: string): Level | undefined {
  if (line === "") return undefined;
  const start = line.slice(0, JUDGED).toLowerCase();
  if (/^\W{0,4}warn(?:ing)?\b/.test(start)) return "warning";
  const level = FATAL_START.test(start) ? "fatal" : COMPLAINT_START.test(start) ? "error" : undefined;
  if (level && !isSetting(start)) return level;
  return COMPLAINT_END.test(start) ? "error" : undefined;
}

/** Such as `failureThreshold: 5`. After an adjective, as in `invalid_grant: expired`, a word says what went wrong. */
function isSetting(line: string): boolean {
  const [, complaint, rest = "", value = ""] = LONGER_NAME.exec(line) ?? [];
  if (!complaint || FIELD_OF_AN_ERROR.test(rest)) return false;
  return complaint === "error" || complaint === "failure" || /^(?:\d+|true|false)$/.test(value);
}

/** A looser test than `guessLevel`, for lines that someone chose to paste. */
export function soundsWrong(line: string): boolean {
  return TROUBLE.test(line.slice(0, JUDGED).toLowerCase());
}
