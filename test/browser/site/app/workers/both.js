import { createCompute } from "samebits";
import { report } from "../src/report.js";

self.onmessage = ({ data: backend }) =>
  createCompute({ backend, threads: 2 })
    .then(report)
    .then((result) => postMessage(result), reportError);
