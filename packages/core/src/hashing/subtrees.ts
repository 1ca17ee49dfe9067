// Hashing whole chunks on an engine, as the subtrees that a HashTree takes.
import { ELEMENTS } from "../elements.ts";
import type { HashMode } from "../engine.ts";
import { type Job, type Output, output, type Pieces, subregion } from "../job.ts";
import type { Task } from "../task.ts";
import { CHUNK_BYTES, CV_BYTES } from "./tree.ts";

export interface Subtree {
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

/** Appends the subtrees of `data` to `found`; their chaining values are there once the job is done. */
function pieceJob(mode: HashMode, firstChunk: number, data: Uint8Array, maxChunks: number, found: Subtree[]): Job {
  const subtrees = cut(firstChunk, firstChunk + data.length / CHUNK_BYTES, maxChunks);
  const words = new Uint32Array(8 * subtrees.length);
  const cvs: Output = { ...output("", ELEMENTS.u32, words.length), array: words };
  found.push(...subtrees.map((subtree, i) => ({ ...subtree, cv: words.subarray(8 * i, 8 * i + 8) })));
  return {
    operation: "hash",
    resident: false,
    inputs: [data],
    outputs: [cvs],
    steps(place) {
      const [source, out] = [place.input(data), place.output(cvs)];
      return subtrees.map((subtree, i) => ({
        kind: "hashSubtree",
        mode,
        firstChunk: subtree.firstChunk,
        data: subregion(source, (subtree.firstChunk - firstChunk) * CHUNK_BYTES, subtree.chunks * CHUNK_BYTES),
        out: subregion(out, i * CV_BYTES, CV_BYTES),
      }));
    },
  };
}

/** No subtree is larger than a piece. */
export function* hashSubtrees(pieces: Pieces, mode: HashMode, firstChunk: number, data: Uint8Array): Task<Subtree[]> {
  const maxChunks = 2 ** Math.floor(Math.log2(pieces.bytes / CHUNK_BYTES));
  const found: Subtree[] = [];
  function* jobs(): Iterable<Job> {
    for (let at = 0; at < data.length; ) {
      const chunk = firstChunk + at / CHUNK_BYTES;
      const end = at + (maxChunks - (chunk % maxChunks)) * CHUNK_BYTES;
      yield pieceJob(mode, chunk, data.subarray(at, end), maxChunks, found);
      at = end;
    }
  }
  yield* pieces.overlap(jobs());
  return found;
}
