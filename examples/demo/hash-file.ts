import { formatNumber } from "@samebits/conformance/bench";
import { createCompute } from "samebits";
import { byId, say } from "./dom.ts";
import type { Exclusively } from "./points/viewer.ts";

async function hashFile(file: File, signal: AbortSignal): Promise<void> {
  const progress = Object.assign(byId<HTMLProgressElement>("hash-progress"), { hidden: false, value: 0 });
  const onProgress = (bytesHashed: number): void => {
    progress.value = bytesHashed / Math.max(1, file.size);
  };
  say("hash-status", file.name);
  say("digest", "");
  try {
    using compute = await createCompute();
    const start = performance.now();
    const digest = await compute.hash(file, { encoding: "hex", signal, onProgress });
    progress.value = 1;
    say(
      "hash-status",
      `${file.name}\n${file.size.toLocaleString()} bytes in ${formatNumber(performance.now() - start)} ms`,
    );
    say("digest", digest);
  } catch (error) {
    if (!signal.aborted) say("hash-status", `${file.name}\n${error}`, true);
  }
}

export function offerHashing(exclusively: Exclusively): void {
  let current: AbortController | undefined;
  const start = (file: File | undefined): void => {
    if (!file) return;
    current?.abort();
    current = new AbortController();
    const { signal } = current;
    exclusively(() => hashFile(file, signal));
  };

  const zone = byId("drop-zone");
  const input = byId<HTMLInputElement>("file");
  input.onchange = () => start(input.files?.[0]);
  zone.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("over");
  };
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    start(event.dataTransfer?.files[0]);
  };
}
