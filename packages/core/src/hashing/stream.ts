// Feeds a source to a hasher, in bounded memory, with progress and a way to stop.
import { invalid, type Options, refusal } from "../checks.ts";
import type { Style } from "../operation.ts";
import { pause } from "../pacing.ts";
import { isResident } from "../resident/array.ts";
import type { Session } from "../session.ts";
import { ignore, type MaybePromise } from "../task.ts";
import { checkBytes, checkUnchanged } from "../views.ts";
import { IncrementalHasher } from "./hasher.ts";
import { checkSubtreeLength, checkSubtreeSoFar, type DigestFormat } from "./options.ts";
import { BATCH_BYTES } from "./room.ts";
import { isStream, openSource, type Source } from "./sources.ts";
import type { HashTree } from "./tree.ts";
import type { StreamOptions } from "./types.ts";

/** Encoding this many code units takes a few milliseconds. */
const TEXT_PART_LENGTH = 1 << 19;
/** Encoding a longer string at once would hold the thread, so it is hashed as a stream. */
const LONG_STRING = 1 << 20;

/** The checked options of a call that must go by `hashStream`, and undefined for any other call. */
export function controlOfStream(
  style: Style,
  data: unknown,
  { signal, onProgress }: Options<keyof StreamOptions>,
): StreamOptions | undefined {
  const longText = style === "promised" && typeof data === "string" && data.length > LONG_STRING;
  if (signal === undefined && onProgress === undefined && !longText && !isStream(data)) return undefined;
  if (signal !== undefined && typeof (signal as AbortSignal | null)?.throwIfAborted !== "function") {
    throw invalid("signal", signal, "an AbortSignal");
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw invalid("onProgress", onProgress, "a function");
  }
  if (style !== "promised" || isResident(data)) {
    throw refusal("streams, signal and onProgress need a promised call, on data that is not resident");
  }
  return { signal, onProgress } as StreamOptions;
}

/** Text stays text, so that the hasher can join a surrogate pair that was cut in two. */
function* partsOf(chunk: unknown): Iterable<Uint8Array | string> {
  if (typeof chunk === "string") {
    for (let at = 0; at < chunk.length; at += TEXT_PART_LENGTH) yield chunk.slice(at, at + TEXT_PART_LENGTH);
    return;
  }
  const bytes = checkBytes(chunk, "a chunk of data");
  const { length } = bytes;
  for (let at = 0; at < length; at += BATCH_BYTES) {
    checkUnchanged(bytes, length);
    yield bytes.subarray(at, at + BATCH_BYTES);
  }
}

async function feed(
  session: Session,
  hasher: IncrementalHasher,
  source: Source,
  control: StreamOptions,
): Promise<void> {
  const { signal, onProgress } = control;
  let interrupt: (reason: unknown) => void = ignore;
  const onAbort = (): void => interrupt(signal?.reason);
  // Not Promise.race with one long-lived promise, which would keep every chunk alive.
  const unlessStopped = <T>(start: () => T | PromiseLike<T>): Promise<T> =>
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
    let previous: MaybePromise<void> | undefined;
    let current = previous;
    for (;;) {
      const { done, value } = await unlessStopped(() => source.next());
      if (done) break;
      for (const part of partsOf(value)) {
        const hashing = hasher.take(part);
        if (hashing !== current) {
          [previous, current] = [current, hashing];
          await unlessStopped(() => previous);
        }
        onProgress?.(hasher.bytesHashed);
        await pause();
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

/** `tree` is empty, and says how to hash. */
export async function hashStream(
  session: Session,
  data: unknown,
  tree: HashTree,
  format: DigestFormat,
  { signal, onProgress }: StreamOptions,
  out: Uint8Array | undefined,
): Promise<Uint8Array | string> {
  const { firstChunk } = tree;
  const afterPart = (length: number): void => {
    if (firstChunk !== undefined && length > 0) checkSubtreeSoFar(firstChunk, length);
    onProgress?.(length);
  };
  const hasher = new IncrementalHasher(session, tree, format, false);
  try {
    await feed(session, hasher, openSource(data), { signal, onProgress: afterPart });
    if (firstChunk !== undefined) checkSubtreeLength(firstChunk, hasher.bytesHashed);
    return await hasher.digestInto(out);
  } finally {
    hasher.dispose();
  }
}
