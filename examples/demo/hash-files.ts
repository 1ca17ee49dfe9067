import { formatNumber } from "@samebits/conformance/bench";
import { type Compute, createCompute } from "samebits";
import { byId, element, messageOf, say } from "./dom.ts";
import type { Exclusively } from "./turns.ts";

interface Choice {
  readonly file: File;
  /** A dropped folder looks like a file until it is read. */
  readonly isFolder?: boolean | undefined;
}

/** A file's line in the list. */
class Entry {
  readonly item: HTMLLIElement;
  readonly #choice: Choice;
  readonly #status = element("p", "Waiting…");

  constructor(choice: Choice) {
    this.#choice = choice;
    this.item = element("li", element("b", choice.file.name), this.#status);
  }

  async hash(compute: Compute, signal: AbortSignal): Promise<void> {
    const { file, isFolder } = this.#choice;
    if (isFolder) return this.fail("This is a folder. Drop the files that are in it.");
    const progress = Object.assign(element("progress"), { max: file.size, value: 0, ariaLabel: "Hashing" });
    const onProgress = (bytesHashed: number): void => {
      progress.value = bytesHashed;
    };
    this.#status.replaceChildren(progress);
    try {
      const start = performance.now();
      const digest = await compute.hash(file, { encoding: "hex", signal, onProgress });
      this.#status.textContent = `${file.size.toLocaleString()} bytes in ${formatNumber(performance.now() - start)} ms`;
      this.item.append(element("output", digest));
    } catch (error) {
      this.fail(`It could not be read, and may have been moved or changed (${messageOf(error)}).`);
    }
  }

  fail(message: string): void {
    Object.assign(this.#status, { textContent: message, className: "failed" });
  }
}

async function hashAll(entries: readonly Entry[], signal: AbortSignal): Promise<void> {
  try {
    using compute = await createCompute();
    for (const entry of entries) if (!signal.aborted) await entry.hash(compute, signal);
  } catch (error) {
    for (const entry of entries) entry.fail(messageOf(error));
  }
}

function droppedFiles({ dataTransfer }: DragEvent): Choice[] {
  return [...(dataTransfer?.items ?? [])].flatMap((item) => {
    const file = item.getAsFile();
    return file ? { file, isFolder: item.webkitGetAsEntry()?.isDirectory } : [];
  });
}

export function offerHashing(exclusively: Exclusively): void {
  let current: AbortController | undefined;
  const start = (choices: readonly Choice[]): void => {
    say("hash-status", choices.length > 0 ? "" : "That was not a file.", true);
    if (choices.length === 0) return;
    current?.abort();
    current = new AbortController();
    const { signal } = current;
    const entries = choices.map((choice) => new Entry(choice));
    byId("digests").replaceChildren(...entries.map(({ item }) => item));
    exclusively("files are hashed", () => hashAll(entries, signal));
  };

  const input = byId<HTMLInputElement>("file");
  input.onchange = () => {
    start(Array.from(input.files ?? [], (file) => ({ file })));
    // Or else choosing the same file again would be no change.
    input.value = "";
  };

  // The whole page takes drops, since the browser would otherwise leave it to show the file.
  const zone = byId("drop-zone");
  document.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("over");
  };
  document.ondragleave = () => zone.classList.remove("over");
  document.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    start(droppedFiles(event));
    byId("hash").scrollIntoView({ block: "nearest" });
  };
}
