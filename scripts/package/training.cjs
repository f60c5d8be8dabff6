/** Runs before the command, while the build makes its bytecode. */
const { setFlagsFromString } = require("node:v8");
const vm = require("node:vm");

// Bytecode remembers which functions grew hot, and every later run would compile those to machine code at once.
// V8 accepts bytecode only under the flags that made it, so the flag holds only between loading it and saving it.
vm.Script = class extends vm.Script {
  constructor(...parameters) {
    super(...parameters);
    setFlagsFromString("--sparkplug-filter=~");
    process.once("exit", () => setFlagsFromString("--sparkplug-filter=*"));
    // The launcher then saves again, with the functions of this run added.
    this.cachedDataRejected = true;
  }
};
