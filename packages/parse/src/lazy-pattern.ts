/** What the grammars' readers share. Compiling their RegExps would take much of a short run, in which most never match. */

/** After this many looks, a run is long enough for the RegExp to pay. */
let looksLeft = 5000;
const LONGEST_LOOK = 5000;

/** Whether the text from `at` on is found to hold none of the words. It gives up in a long text or a long run. */
export function lacksAll(text: string, at: number, words: readonly string[]): boolean {
  looksLeft -= 1;
  return looksLeft > 0 && text.length - at <= LONGEST_LOOK && !words.some((word) => text.includes(word, at));
}
