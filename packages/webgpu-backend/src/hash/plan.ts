import { CHUNK_BYTES, FAULT, type HashMode, type StepOf, wordsIn } from "@samebits/core";
import { planWordAligned } from "../fill/plan.ts";
import { atomic, inQuads, read, write } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import type { Plan } from "../runtime/plan.ts";
import { planOffsets } from "../scan/plan.ts";
import { planEach } from "../shared/each.ts";
import search from "../shared/search.wgsl";
import blake3 from "./blake3.wgsl";
import chunk from "./chunk.wgsl";
import manyChunks from "./many-chunks.wgsl";
import manyMerge from "./many-merge.wgsl";
import manyPlace from "./many-place.wgsl";
import manySizes from "./many-sizes.wgsl";
import tree from "./tree.wgsl";

const CV_WORDS = 8;
const BLOCK_WORDS = 16;

function modeParams({ key, flags }: HashMode): Record<string, number> {
  return { flags, ...Object.fromEntries(Array.from(key, (word, i) => [`key${i}`, word])) };
}

/** Without `firstChunk` the data is the whole message, and `out` gets its hash instead of a chaining value. */
function planTree(plan: Plan, mode: HashMode, data: GpuRegion, out: GpuRegion, firstChunk?: number): void {
  const { threads } = plan.tuning;
  let leaves = Math.max(1, Math.ceil(data.byteLength / CHUNK_BYTES));
  let cvs: GpuRegion | undefined;
  for (let top = false; !top; ) {
    top = leaves <= threads;
    const isRoot = top && firstChunk === undefined;
    const parents = Math.ceil(leaves / threads);
    const target = top ? out : plan.scratch(CV_WORDS * parents);
    plan.add({
      label: "hash tree",
      sources: [blake3, chunk, tree],
      constants: { THREADS: threads, FROM_CHUNKS: !cvs, IS_ROOT: isRoot },
      params: {
        ...modeParams(mode),
        data_bytes: data.byteLength,
        first_chunk: (firstChunk ?? 0) % 2 ** 32,
        first_chunk_high: Math.floor((firstChunk ?? 0) / 2 ** 32),
        out_words: wordsIn(target),
      },
      arrays: { data: inQuads(read(cvs ? undefined : data)), cvs: inQuads(read(cvs)), out: write(target) },
      extent: { capacity: leaves },
      groups: () => (isRoot ? Math.ceil(wordsIn(target) / (BLOCK_WORDS * threads)) : parents),
    });
    [leaves, cvs] = [parents, target];
  }
}

export function planHash(plan: Plan, { mode, data, out }: StepOf<"hash", GpuRegion>): void {
  planWordAligned(plan, out, (words) => planTree(plan, mode, data, words));
}

export function planHashSubtree(plan: Plan, { mode, data, out, firstChunk }: StepOf<"hashSubtree", GpuRegion>): void {
  planTree(plan, mode, data, out, firstChunk);
}

export function planHashMany(plan: Plan, { mode, data, offsets, out, faults }: StepOf<"hashMany", GpuRegion>): void {
  const messages = wordsIn(offsets) - 1;
  const mostChunks = Math.ceil(data.byteLength / CHUNK_BYTES);
  const slots = messages && messages + mostChunks;
  const chunkCounts = plan.scratch(messages + 1);
  planEach(plan, {
    label: "hashMany sizes",
    sources: [manySizes],
    constants: { FAULT_OFFSETS: FAULT.offsets },
    params: { data_bytes: data.byteLength },
    arrays: { offsets: read(offsets), chunk_counts: write(chunkCounts), faults: atomic(faults) },
    extent: { capacity: messages + 1 },
  });
  const table = read(planOffsets(plan, chunkCounts, { capacity: messages + 1 }));
  const cvs = inQuads(write(plan.scratch(CV_WORDS * slots)));
  const owners = plan.scratch(slots);
  const params = { ...modeParams(mode), messages, data_bytes: data.byteLength };

  planWordAligned(plan, out, (words) => {
    const arrays = { table, cvs, out: inQuads(write(words)) };
    planEach(plan, {
      label: "hashMany chunks",
      sources: [blake3, chunk, search, manyPlace, manyChunks],
      params,
      arrays: { ...arrays, data: inQuads(read(data)), offsets: read(offsets), owners: write(owners) },
      extent: { capacity: slots },
    });
    for (let width = 1; width < mostChunks; width *= 2) {
      planEach(plan, {
        label: "hashMany merge",
        sources: [blake3, manyPlace, manyMerge],
        params: { ...params, width },
        arrays: { ...arrays, owners: read(owners) },
        extent: { capacity: Math.floor(slots / width) },
      });
    }
  });
}
