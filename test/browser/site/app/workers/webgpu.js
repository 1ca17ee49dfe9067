import { createWebGpu } from "samebits/webgpu";
import { report } from "../src/report.js";

self.onmessage = () =>
  createWebGpu()
    .then(report)
    .then((result) => postMessage(result), reportError);
