import { ELEMENTS } from "../elements.ts";
import type { HashMode } from "../engine.ts";
import { hashSubtrees, type Subtree } from "../hashing/subtrees.ts";
import { CHUNK_BYTES, HashTree } from "../hashing/tree.ts";
import { type Job, type Output, output, type Pieces } from "../job.ts";
import { isResident, type Operand } from "../operands.ts";
import type { Task } from "../task.ts";

/** Hashes a message that is longer than a piece. */
export function* hashInPieces(pieces: Pieces, mode: HashMode, message: Uint8Array, out: Uint8Array): Task<void> {
  const wholeChunks = message.length - (message.length % CHUNK_BYTES);
  const subtrees = yield* hashSubtrees(pieces, mode, 0, message.subarray(0, wholeChunks));
  const last = wholeChunks === message.length ? (subtrees.pop() as Subtree) : undefined;
  const tree = new HashTree(mode);
  for (const { cv, chunks } of subtrees) tree.push(cv, chunks);
  if (last) tree.finishWithSubtree(last.cv, out);
  else tree.finish(message.subarray(wholeChunks), out);
}

export function hashJob(data: Operand, mode: HashMode, length: number): Job {
  const out: Output = output("", ELEMENTS.u8, length);
  return {
    operation: "hash",
    resident: isResident(data),
    inputs: [data],
    outputs: [out],
    steps: (place) => [{ kind: "hash", mode, data: place.input(data), out: place.output(out) }],
    split: (pieces) =>
      data.length > pieces.bytes ? hashInPieces(pieces, mode, data as Uint8Array, out.array as Uint8Array) : undefined,
  };
}
