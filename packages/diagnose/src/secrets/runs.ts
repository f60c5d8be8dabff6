/** Finds long runs of some characters. A RegExp tries every character in turn, where this steps over most of them. */

const ASCII = 128;

/** Gives where each run of at least `shortest` of the `characters` starts. They are ASCII. */
export function runFinder(characters: RegExp, shortest: number): (text: string) => number[] {
  const table = new Uint8Array(ASCII);
  for (let code = 0; code < ASCII; code += 1) table[code] = Number(characters.test(String.fromCharCode(code)));
  const isIn = (code: number): boolean => code < ASCII && table[code] === 1;
  return (text) => {
    const starts: number[] = [];
    for (let start = 0; start + shortest <= text.length; ) {
      // From the far end back, since no run can start before a character that is in none.
      let at = start + shortest - 1;
      while (at >= start && isIn(text.charCodeAt(at))) at -= 1;
      if (at < start) {
        starts.push(start);
        at = start + shortest;
        while (at < text.length && isIn(text.charCodeAt(at))) at += 1;
      }
      start = at + 1;
    }
    return starts;
  };
}
