import { bytesIn, CHUNK_BYTES, type HashMode, type StepOf } from "@samebits/core";
import { planWordAligned } from "../fill/plan.ts";
import { type GpuOperand, inQuads, read, write } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planOffsets } from "../scan/plan.ts";
import { planEach } from "../shared/each.ts";
import manyChunks from "./many-chunks.wgsl";
import manyMerge from "./many-merge.wgsl";
import manySizes from "./many-sizes.wgsl";
import tree from "./tree.wgsl";

const CV_WORDS = 8;
const BLOCK_WORDS = 16;

function modeParams({ key, flags }: HashMode): Record<string, number> {
  return { flags, ...Object.fromEntries(Array.from(key, (word, i) => [`key${i}`, word])) };
}

/** Leaves for each workgroup: one for each invocation, or in a miniature so few that it is as deep as the real tree. */
function fanInFor(plan: Plan, leaves: number): number {
  let fanIn = plan.tuning.threads;
  let depth = 1;
  while (fanIn ** depth < leaves) depth++;
  const levelsBelowTop = plan.choose(depth) - 1;
  while (levelsBelowTop > 0 && fanIn > 2 && fanIn ** levelsBelowTop >= leaves) fanIn /= 2;
  return fanIn;
}

/** The root of a whole message gives its hash, and the top of a subtree its chaining value. */
function planTree(plan: Plan, step: StepOf<"hash" | "hashSubtree", GpuOperand>, out: GpuOperand): void {
  const { mode, data } = step;
  const { threads } = plan.tuning;
  const firstChunk = step.kind === "hashSubtree" ? step.firstChunk : undefined;
  let cvs = step.kind === "hash" && step.ofValues ? data : undefined;
  let leaves = Math.max(1, Math.ceil(data.byteLength / (cvs ? 4 * CV_WORDS : CHUNK_BYTES)));
  const fanIn = fanInFor(plan, leaves);
  for (let top = false; !top; ) {
    top = leaves <= fanIn;
    const isRoot = top && firstChunk === undefined;
    const parents = Math.ceil(leaves / fanIn);
    const target = top ? out : plan.scratch(CV_WORDS * parents);
    const words = target.byteLength / 4;
    plan.add({
      shader: tree,
      constants: { THREADS: threads, FROM_CHUNKS: !cvs, IS_ROOT: isRoot },
      params: {
        ...modeParams(mode),
        data_bytes: data.byteLength,
        first_chunk: (firstChunk ?? 0) % 2 ** 32,
        first_chunk_high: Math.floor((firstChunk ?? 0) / 2 ** 32),
        out_words: words,
        fan_in: fanIn,
      },
      arrays: { data: inQuads(read(cvs ? undefined : data)), cvs: inQuads(read(cvs)), out: write(bytesIn(target)) },
      extent: { rows: leaves },
      groups: () => (isRoot ? Math.ceil(words / (BLOCK_WORDS * threads)) : parents),
    });
    [leaves, cvs] = [parents, target];
  }
}

export function planHash(plan: Plan, step: StepOf<"hash" | "hashSubtree", GpuOperand>): void {
  planWordAligned(plan, step.out, (words) => planTree(plan, step, words));
}

export function planHashMany(plan: Plan, { mode, data, offsets, out }: StepOf<"hashMany", GpuOperand>): void {
  const messages = offsets.rows - 1;
  const mostChunks = Math.ceil(data.byteLength / CHUNK_BYTES);
  const slots = messages && messages + mostChunks;
  const chunkCounts = plan.scratch(messages + 1);
  planEach(plan, {
    shader: manySizes,
    params: { data_bytes: data.byteLength },
    arrays: { offsets: read(offsets), chunk_counts: write(chunkCounts) },
    extent: chunkCounts,
  });
  const table = read(planOffsets(plan, chunkCounts));
  const cvs = inQuads(write(plan.scratch(CV_WORDS * slots)));
  const owners = plan.scratch(slots);
  const params = { ...modeParams(mode), messages, data_bytes: data.byteLength };

  planWordAligned(plan, out, (words) => {
    const arrays = { table, cvs, out: inQuads(write(words)) };
    planEach(plan, {
      shader: manyChunks,
      params,
      arrays: { ...arrays, data: inQuads(read(data)), offsets: read(offsets), owners: write(owners) },
      extent: owners,
    });
    for (let width = 1; width < mostChunks; width *= 2) {
      planEach(plan, {
        shader: manyMerge,
        params: { ...params, width },
        arrays: { ...arrays, owners: read(owners) },
        extent: { rows: Math.floor(slots / width) },
      });
    }
  });
}
