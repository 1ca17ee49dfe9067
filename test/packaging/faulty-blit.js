// Preloaded into the command, as a machine on which one kernel silently does nothing.
const { Instance } = WebAssembly;
WebAssembly.Instance = class {
  constructor(module, imports) {
    this.exports = { ...new Instance(module, imports).exports, blitRecords() {} };
  }
};
