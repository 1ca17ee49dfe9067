import { createWasm } from "samebits/wasm";
import { report } from "../src/report.js";

self.onmessage = () =>
  createWasm({ threads: 2 })
    .then(report)
    .then((result) => postMessage(result), reportError);
