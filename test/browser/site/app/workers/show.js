export function show(worker) {
  worker.onmessage = ({ data }) => {
    document.querySelector("output").textContent = JSON.stringify(data);
  };
  worker.postMessage(new URLSearchParams(location.search).get("backend"));
}
