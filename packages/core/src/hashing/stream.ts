// Feeds a Blob, a ReadableStream or an async iterable to a hasher, in bounded memory.
import { checkBytes } from "../operands.ts";
import type { Session } from "../session.ts";
import { ignore } from "../task.ts";
import { watchLengths } from "../views.ts";
import { BATCH_BYTES, type IncrementalHasher } from "./hasher.ts";

export interface Source {
  next(): PromiseLike<{ done?: boolean | undefined; value?: unknown }>;
  cancel(reason: unknown): unknown;
}

export interface StreamControl {
  readonly signal: AbortSignal | undefined;
  readonly onProgress: ((bytesHashed: number) => void) | undefined;
}

function readerSource(stream: ReadableStream): Source {
  const reader = stream.getReader();
  return {
    async next() {
      const result = await reader.read();
      if (result.done) reader.releaseLock();
      return result;
    },
    cancel: (reason) => reader.cancel(reason).finally(() => reader.releaseLock()),
  };
}

function iterableSource(iterable: AsyncIterable<unknown>): Source {
  const iterator = iterable[Symbol.asyncIterator]();
  return {
    next: () => iterator.next(),
    cancel() {
      // A Node stream's iterator does not return until its pending read does, and that may be never.
      (iterable as { destroy?: () => void }).destroy?.();
      return iterator.return?.();
    },
  };
}

/** Goes by methods, so that sources from any realm work. It opens nothing until the result is called. */
export function sourceOf(data: unknown): (() => Source) | undefined {
  if (typeof data !== "object" || data === null || ArrayBuffer.isView(data)) return undefined;
  if ("getReader" in data) return () => readerSource(data as ReadableStream);
  // Not by slices: Node 20 gives the size of a file's Blob modulo 4 GiB, but streams all of it.
  if ("stream" in data && "slice" in data) return () => readerSource((data as Blob).stream());
  if (Symbol.asyncIterator in data) return () => iterableSource(data as AsyncIterable<unknown>);
  return undefined;
}

export function singleChunk(bytes: Uint8Array): Source {
  const chunks = [bytes].values();
  return { next: async () => chunks.next(), cancel: ignore };
}

export async function feed(
  session: Session,
  hasher: IncrementalHasher,
  source: Source,
  { signal, onProgress }: StreamControl,
): Promise<void> {
  let interrupt: (reason: unknown) => void = ignore;
  const onAbort = (): void => interrupt(signal?.reason);
  // Not Promise.race with one long-lived promise, which would keep every chunk alive.
  const unlessStopped = <T>(start: () => PromiseLike<T>): Promise<T> =>
    session.promise(
      () =>
        new Promise<T>((resolve, reject) => {
          signal?.throwIfAborted();
          interrupt = reject;
          Promise.resolve(start()).then(resolve, reject);
        }),
    );
  signal?.addEventListener("abort", onAbort);
  try {
    // One batch is hashed while the next is gathered.
    let previous: Promise<unknown> = Promise.resolve();
    let current = previous;
    for (;;) {
      const { done, value } = await unlessStopped(() => source.next());
      if (done) break;
      const chunk = checkBytes(value, "a chunk of data");
      const checkUnchanged = watchLengths([chunk]);
      for (let at = 0; at < chunk.length; at += BATCH_BYTES) {
        const hashing = hasher.take(chunk.subarray(at, at + BATCH_BYTES));
        if (hashing !== current) {
          [previous, current] = [current, hashing];
          await unlessStopped(() => previous);
        }
        onProgress?.(hasher.bytesHashed);
        checkUnchanged();
      }
    }
    await unlessStopped(() => current);
    signal?.throwIfAborted();
  } catch (error) {
    // The source's own trouble in closing must not hide the reason for closing it.
    (async () => source.cancel(error))().catch(ignore);
    throw error;
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}
