// Reads a Blob, a ReadableStream or an async iterable chunk by chunk. It goes by methods, so that any realm's will do.
import { invalid, refusal } from "../checks.ts";
import { ignore } from "../task.ts";
import { checkBytes } from "../views.ts";

export interface Source {
  next(): PromiseLike<{ done?: boolean | undefined; value?: unknown }>;
  cancel(reason: unknown): unknown;
}

const has = (data: unknown, method: PropertyKey): boolean =>
  typeof data === "object" && data !== null && typeof Reflect.get(data, method) === "function";

const isBlob = (data: unknown): data is Blob => has(data, "stream") && has(data, "slice");

/** Things that people try to hash, each known by a method, and the stream that they mean. */
const STREAM_HOLDERS = {
  createReadStream: "fileHandle.createReadStream()",
  getFile: "await fileHandle.getFile()",
  blob: "response.body",
};

export function isStream(data: unknown): boolean {
  if (typeof data !== "object" || ArrayBuffer.isView(data)) return false;
  if (has(data, "getReader") || isBlob(data) || has(data, Symbol.asyncIterator)) return true;
  for (const [method, stream] of Object.entries(STREAM_HOLDERS)) {
    if (has(data, method)) throw invalid("data", data, `bytes or a stream, such as ${stream}`);
  }
  return false;
}

/** What is left of a stream that was read from would pass for the whole. */
function wasRead(stream: object): boolean {
  const node = globalThis.process?.getBuiltinModule?.("stream");
  if (node) return node.Readable.isDisturbed(stream as NodeJS.ReadableStream);
  if (!has(stream, "getReader")) return false;
  // The web tells only by refusing to make such a stream a body.
  try {
    new Response(stream as ReadableStream);
    return false;
  } catch {
    return true;
  }
}

function readerSource(stream: ReadableStream): Source {
  const reader = has(stream, "getReader") ? stream.getReader() : undefined;
  if (!reader || !has(reader, "read")) throw invalid("data", stream, "a ReadableStream");
  return {
    async next() {
      const result = await reader.read();
      if (result.done) reader.releaseLock();
      return result;
    },
    cancel: (reason) => reader.cancel(reason).finally(() => reader.releaseLock()),
  };
}

/** By its stream and not by slices, because Node 20 gives the size of a file's Blob modulo 4 GiB. */
function blobSource(blob: Blob): Source {
  const { next, cancel } = readerSource(blob.stream());
  let bytes = 0;
  return {
    async next() {
      const result = await next();
      bytes += (result.value as Uint8Array | undefined)?.byteLength ?? 0;
      // Chromium ends a file's stream early, with no error, if the file shrinks.
      if (result.done && bytes !== blob.size && bytes % 2 ** 32 !== blob.size) {
        throw refusal(
          `data: got ${bytes} bytes from a Blob, expected its size, ${blob.size}; the file may have changed`,
        );
      }
      return result;
    },
    cancel,
  };
}

function iterableSource(iterable: AsyncIterable<unknown>): Source {
  const iterator = iterable[Symbol.asyncIterator]();
  if (!has(iterator, "next")) throw invalid("data", iterable, "an async iterable");
  return {
    next: () => iterator.next(),
    cancel() {
      // A Node stream's iterator does not return until its pending read does, and that may be never.
      (iterable as { destroy?: () => void }).destroy?.();
      return iterator.return?.();
    },
  };
}

/** Bytes that are all at hand make a source of one chunk. */
export function openSource(data: unknown): Source {
  if (!isStream(data)) {
    const chunks = [typeof data === "string" ? data : checkBytes(data, "data")].values();
    return { next: async () => chunks.next(), cancel: ignore };
  }
  if (isBlob(data)) return blobSource(data);
  if ((data as Partial<ReadableStream>).locked) throw invalid("data", data, "a stream that is not locked");
  if (wasRead(data as object)) throw invalid("data", data, "a stream that has not been read from");
  return has(data, "getReader") ? readerSource(data as ReadableStream) : iterableSource(data as AsyncIterable<unknown>);
}
