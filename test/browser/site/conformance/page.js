import { check } from "./check.js";

function checkInWorker(plan) {
  return new Promise((resolve) => {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ refusal: `the worker failed: ${message}` });
    worker.postMessage(plan);
  });
}

const plan = JSON.parse(new URLSearchParams(location.search).get("plan"));
(plan.inWorker ? checkInWorker : check)(plan).then((report) => {
  document.querySelector("output").textContent = JSON.stringify(report);
  globalThis.dump?.(`${JSON.stringify(report)}\n`);
});
