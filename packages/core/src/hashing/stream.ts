// Feeds a source to a hasher, in bounded memory, with progress and a way to stop.
import { invalid, type Options } from "../checks.ts";
import { pause } from "../pacing.ts";
import type { Session } from "../session.ts";
import type { HashMode } from "../steps.ts";
import { ignore } from "../task.ts";
import { checkBytes, checkUnchanged } from "../views.ts";
import { BATCH_BYTES, emptyState, IncrementalHasher } from "./hasher.ts";
import type { DigestFormat } from "./options.ts";
import { openSource, type Source } from "./sources.ts";

/** Encoding this many code units takes a few milliseconds. */
const TEXT_PART_LENGTH = 1 << 19;

export interface StreamControl {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((bytesHashed: number) => void) | undefined;
}

/** Undefined if neither option is given. */
export function checkControl({ signal, onProgress }: Options<keyof StreamControl>): StreamControl | undefined {
  if (signal === undefined && onProgress === undefined) return undefined;
  if (signal !== undefined && typeof (signal as AbortSignal | null)?.throwIfAborted !== "function") {
    throw invalid("signal", signal, "an AbortSignal");
  }
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw invalid("onProgress", onProgress, "a function");
  return { signal, onProgress } as StreamControl;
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
  control: StreamControl,
): Promise<void> {
  const { signal, onProgress } = control;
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

export async function hashStream(
  session: Session,
  data: unknown,
  mode: HashMode,
  format: DigestFormat,
  control: StreamControl | undefined,
  out: Uint8Array | undefined,
): Promise<Uint8Array | string> {
  const hasher = new IncrementalHasher(session, emptyState(mode), format);
  await feed(session, hasher, openSource(data), control ?? {});
  return hasher.digestInto(out);
}
