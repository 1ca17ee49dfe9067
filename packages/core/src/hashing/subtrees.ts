// Hashing whole chunks on an engine, as the subtrees that a HashTree takes.

import { callTyped } from "../calls/typed.ts";
import { Job, type Piece, type PieceRunner, pieceArray } from "../job.ts";
import { rowsOf } from "../operand.ts";
import { inSlices } from "../pacing.ts";
import type { Session } from "../session.ts";
import type { HashMode, Step } from "../steps.ts";
import type { Task } from "../task.ts";
import { checkUnchanged } from "../views.ts";
import { CHUNK_BYTES, COMPRESSIONS_IN_A_SLICE, CV_WORDS, type HashTree, writeHash } from "./tree.ts";

interface Subtree {
  readonly firstChunk: number;
  readonly chunks: number;
  readonly cv: Uint32Array;
}

/** Cuts a run of chunks into the largest subtrees that start at a multiple of their size. */
function cut(firstChunk: number, endChunk: number, maxChunks: number): Omit<Subtree, "cv">[] {
  const subtrees = [];
  for (let at = firstChunk; at < endChunk; ) {
    let chunks = 1;
    while (2 * chunks <= Math.min(maxChunks, endChunk - at) && at % (2 * chunks) === 0) chunks *= 2;
    subtrees.push({ firstChunk: at, chunks });
    at += chunks;
  }
  return subtrees;
}

/** Appends the subtrees of `bytes` to `found`; their chaining values are there once the piece is done. */
function pieceOf(mode: HashMode, firstChunk: number, bytes: Uint8Array, maxChunks: number, found: Subtree[]): Piece {
  const subtrees = cut(firstChunk, firstChunk + bytes.length / CHUNK_BYTES, maxChunks);
  const words = new Uint32Array(CV_WORDS * subtrees.length);
  const [data, cvs] = [pieceArray(bytes), pieceArray(words, "output")];
  found.push(...subtrees.map((subtree, i) => ({ ...subtree, cv: words.subarray(CV_WORDS * i, CV_WORDS * (i + 1)) })));
  const steps = (): Step[] =>
    subtrees.map((subtree, i) => ({
      kind: "hashSubtree",
      mode,
      firstChunk: subtree.firstChunk,
      data: rowsOf(data.operand, (subtree.firstChunk - firstChunk) * CHUNK_BYTES, subtree.chunks * CHUNK_BYTES),
      out: rowsOf(cvs.operand, i * CV_WORDS, CV_WORDS),
    }));
  return { inputs: [data], outputs: [cvs], steps };
}

/** No subtree is larger than a piece. */
function* hashSubtrees(runner: PieceRunner, mode: HashMode, firstChunk: number, data: Uint8Array): Task<Subtree[]> {
  const maxChunks = 2 ** Math.floor(Math.log2(runner.bytes / CHUNK_BYTES));
  const { length } = data;
  const found: Subtree[] = [];
  function* pieces(): Iterable<Piece> {
    for (let at = 0; at < length; ) {
      const chunk = firstChunk + at / CHUNK_BYTES;
      const end = at + (maxChunks - (chunk % maxChunks)) * CHUNK_BYTES;
      checkUnchanged(data, length);
      yield pieceOf(mode, chunk, data.subarray(at, end), maxChunks, found);
      at = end;
    }
  }
  yield* runner.overlap(pieces());
  return found;
}

/** Hashes a message that is longer than a piece, into an empty tree. */
export function* hashInPieces(runner: PieceRunner, tree: HashTree, message: Uint8Array, out: Uint8Array): Task<void> {
  const wholeChunks = message.length - (message.length % CHUNK_BYTES);
  const lastChunk = Uint8Array.from(message.subarray(wholeChunks));
  const subtrees = yield* hashSubtrees(runner, tree.mode, tree.nextChunk, message.subarray(0, wholeChunks));
  const last = lastChunk.length === 0 ? (subtrees.pop() as Subtree) : undefined;
  const addSubtrees = (begin: number, end: number): void => {
    for (const { cv, chunks } of subtrees.slice(begin, end)) tree.push(cv, chunks);
  };
  yield inSlices(subtrees.length, runner.blocking, addSubtrees, COMPRESSIONS_IN_A_SLICE);
  yield writeHash(last ? tree.topOverSubtree(last.cv) : tree.topOverChunk(lastChunk), out, runner.blocking);
}

/** Hashes batches of whole chunks that follow the tree's. The tree changes only once all of them are hashed. */
export async function hashBatches(session: Session, tree: HashTree, batches: readonly Uint8Array[]): Promise<void> {
  const subtrees: Subtree[][] = [];
  let firstChunk = tree.nextChunk;
  for (const [i, batch] of batches.entries()) {
    session.checkOpen();
    const job = new Job("hash");
    job.bytes(batch, "data");
    job.split = function* (runner) {
      subtrees[i] = yield* hashSubtrees(runner, tree.mode, firstChunk, batch);
    };
    await callTyped(session, job, false);
    firstChunk += batch.length / CHUNK_BYTES;
  }
  for (const { cv, chunks } of subtrees.flat()) tree.push(cv, chunks);
}
