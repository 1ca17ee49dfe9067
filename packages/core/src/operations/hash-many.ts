import { checkOptions, invalid } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { HashMode } from "../engine.ts";
import { checkMode } from "../hashing/options.ts";
import { CV_BYTES } from "../hashing/tree.ts";
import { type Job, type Output, output, type Pieces, part, withOut } from "../job.ts";
import { checkBytes, checkOffsets, isResident, type Operand } from "../operands.ts";
import type { Task } from "../task.ts";
import { hashInPieces } from "./hash.ts";

const OPTIONS = ["offsets", "key", "context", "out"] as const;

/** Messages in either form that `hashMany` takes. */
interface Messages {
  lengthOf(index: number): number;
  /** The messages from `first` up to `end`, which hold `byteLength` bytes, end to end. */
  join(first: number, end: number, byteLength: number): Uint8Array;
}

function batchJob(mode: HashMode, data: Operand, offsets: Operand, out: Output): Job {
  return {
    operation: "hashMany",
    resident: isResident(data),
    inputs: [data, offsets],
    outputs: [out],
    steps: (place) => [
      {
        kind: "hashMany",
        mode,
        data: place.input(data),
        offsets: place.input(offsets),
        out: place.output(out),
        faults: place.faults(),
      },
    ],
  };
}

function* inBatches(pieces: Pieces, mode: HashMode, messages: Messages, out: Output): Task<void> {
  const count = out.length / CV_BYTES;
  const long: number[] = [];
  function* batches(): Iterable<Job> {
    for (let first = 0; first < count; ) {
      let end = first;
      let bytes = 0;
      // Each message needs room for its digest and for a chaining value.
      const most = Math.min(count, first + pieces.bytes / (2 * CV_BYTES));
      while (end < most && bytes + messages.lengthOf(end) <= pieces.bytes) bytes += messages.lengthOf(end++);
      if (end === first) {
        long.push(first++);
        continue;
      }
      const offsets = new Uint32Array(end - first + 1);
      for (let i = first; i < end; i++) offsets[i - first + 1] = offsets[i - first] + messages.lengthOf(i);
      yield batchJob(mode, messages.join(first, end, bytes), offsets, part(out, first * CV_BYTES, end * CV_BYTES));
      first = end;
    }
  }
  yield* pieces.overlap(batches());
  for (const i of long) {
    const digest = (out.array as Uint8Array).subarray(i * CV_BYTES, (i + 1) * CV_BYTES);
    yield* hashInPieces(pieces, mode, messages.join(i, i + 1, messages.lengthOf(i)), digest);
  }
}

function listJob(mode: HashMode, list: readonly Uint8Array[]): Job {
  const out = output("", ELEMENTS.u8, CV_BYTES * list.length);
  // One buffer serves every batch, because a piece is uploaded before the next is made.
  let packed = new Uint8Array(0);
  const messages: Messages = {
    lengthOf: (index) => list[index].length,
    join(first, end, byteLength) {
      if (end - first === 1) return list[first];
      if (packed.length < byteLength) packed = new Uint8Array(Math.ceil(1.25 * byteLength));
      for (let i = first, at = 0; i < end; at += list[i++].length) packed.set(list[i], at);
      return packed.subarray(0, byteLength);
    },
  };
  return {
    operation: "hashMany",
    resident: false,
    inputs: list,
    outputs: [out],
    steps: () => [],
    split: (pieces) => inBatches(pieces, mode, messages, out),
  };
}

export function hashMany(input: unknown, given: unknown): Job {
  const options = checkOptions(given, "options", OPTIONS);
  const mode = checkMode(options);
  if (Array.isArray(input)) {
    if (options.offsets !== undefined) throw invalid("offsets", options.offsets, "none with a list of messages");
    const list = [...input].map((message, i) =>
      message instanceof Uint8Array && message.length > 0 ? message : checkBytes(message, `messages[${i}]`),
    );
    return withOut(listJob(mode, list), options.out);
  }
  const data = isResident(input) ? input : checkBytes(input, "messages");
  const offsets = checkOffsets(options.offsets, "offsets", data, data.byteLength);
  const out = output("", ELEMENTS.u8, CV_BYTES * (offsets.length - 1));
  const job = batchJob(mode, data, offsets, out);
  const table = offsets as Uint32Array;
  const messages: Messages = {
    lengthOf: (index) => table[index + 1] - table[index],
    join: (first, end) => (data as Uint8Array).subarray(table[first], table[end]),
  };
  job.split = (pieces) =>
    Math.max(data.length, out.length) > pieces.bytes ? inBatches(pieces, mode, messages, out) : undefined;
  return withOut(job, options.out);
}
