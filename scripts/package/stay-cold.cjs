/** Bytecode remembers which functions grew hot, and every later run would compile those to machine code at once. */
const { setFlagsFromString } = require("node:v8");

setFlagsFromString("--sparkplug-filter=~");
// V8 accepts bytecode only under the flags that made it, and the launcher saves it after this.
process.once("exit", () => setFlagsFromString("--sparkplug-filter=*"));
