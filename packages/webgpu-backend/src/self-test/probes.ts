// Known-answer tests. Some drivers scan or sort wrongly without any error, so each family of kernels must reproduce one
// of these checksums on a device before its first real use. The test suite holds the checksums to the reference.
import { bytesOf, type Compute, type TypedArray } from "@samebits/core";
import type { GpuStep } from "../planners.ts";

export interface Probe {
  readonly checksum: number;
  /** Whether long inputs take other kernels, which the probe is then run through too. */
  readonly hasLongPath?: boolean;
  run(compute: Compute): Promise<unknown>;
}

/** Several tiles of every kernel and a ragged end, within 64 KiB. */
const LENGTH = 16001;

function words(seed: number, below: number = 2 ** 32, length: number = LENGTH): Uint32Array {
  let state = seed;
  return new Uint32Array(length).map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return ((state ^ (state >>> 15)) >>> 0) % below;
  });
}

/** Finite floats of both signs, whose exponents differ by up to `spread`. */
function floats(seed: number, spread: number, length: number = LENGTH): Float32Array {
  const bits = words(seed, 2 ** 32, length).map((word) => (word & 0x807fffff) | ((1 + ((word >>> 8) % spread)) << 23));
  return new Float32Array(bits.buffer);
}

const SEGMENTS = Uint32Array.of(0, 1, 1, 700, 5000, LENGTH);

async function builtTree(compute: Compute): Promise<unknown> {
  const tree = await compute.buildBvh({ positions: floats(19, 4, 3000), indices: words(20, 1000, 2700) });
  try {
    return await tree.nodes.read();
  } finally {
    tree.dispose();
  }
}

function matches(compute: Compute): Promise<unknown> {
  const rows = words(16, 40, 8000).map((word, i) => (i % 4 === 2 ? word + 40 : word));
  const rules = { ranges: words(17, 3, 64), ruleIds: words(18, 5, 4), stringIds: words(19, 40, 4) };
  return compute.scatterMatches(rows, rules, { ruleCount: 5, maxStrings: 40, maxPositions: 3 });
}

const PROBE_TABLE = {
  hash: { checksum: 0x473d2481, run: (c) => Promise.all([c.hash(words(1)), c.hash(words(2, 2 ** 32, 5 * LENGTH))]) },
  hashMany: { checksum: 0xc76d5f60, run: (c) => c.hashMany(bytesOf(words(3)), { offsets: SEGMENTS }) },
  blit: { checksum: 0x03473d1f, run: (c) => c.blit(words(4), { strideWords: 20 }) },
  histogram: { checksum: 0xfd64cf28, run: (c) => c.histogram(words(5, 300), { bins: 256 }) },
  wideHistogram: { checksum: 0xa79c8bb8, run: (c) => c.histogram(words(6, 20000), { bins: 16000 }) },
  edgeHistogram: {
    checksum: 0xec758db5,
    run: (c) => c.histogram(floats(7, 200), { edges: Float32Array.of(-1, 0, 1e-9, 1) }),
  },
  sum: { checksum: 0xdd8455e7, hasLongPath: true, run: (c) => c.scan(words(8)) },
  extremum: { checksum: 0x60358b71, hasLongPath: true, run: (c) => c.scan(floats(9, 200), { op: "min" }) },
  exactSum: { checksum: 0xe67221fe, run: (c) => Promise.all([c.scan(floats(10, 20)), c.scan(floats(11, 200))]) },
  segments: { checksum: 0x4b9a0b3f, run: (c) => c.reduce(words(12), { segments: SEGMENTS }) },
  sortKeys: {
    checksum: 0x4be86de0,
    hasLongPath: true,
    run: (c) => c.radixSort(floats(13, 254), { order: "descending" }),
  },
  sortPairs: {
    checksum: 0xb2b430c5,
    hasLongPath: true,
    run: (c) =>
      c.radixSort(
        words(14, 5000).map((key) => key * 858001),
        { values: words(15) },
      ),
  },
  wideSort: { checksum: 0x5ab8b68b, run: (c) => c.radixSort(new Float64Array(words(21, 2 ** 32, LENGTH - 1).buffer)) },
  scatter: { checksum: 0xabd79fc8, run: (c) => c.scatter(words(22), words(23, 5000), { length: 5000 }) },
  gather: { checksum: 0x479b0de2, run: (c) => c.gather(words(24), words(25, LENGTH)) },
  compact: { checksum: 0xb7ee8b98, run: (c) => c.compact(words(26), words(27, 3)) },
  scatterMatches: { checksum: 0x34fbf735, run: matches },
  bvh: { checksum: 0x31a9558f, run: builtTree },
} satisfies Record<string, Probe>;

export type ProbeName = keyof typeof PROBE_TABLE;
export const PROBES: Readonly<Record<ProbeName, Probe>> = PROBE_TABLE;

const FEW_BINS = 256;

/** The probes that cover a step's kernels. The last one's verdict picks its tuning. */
export function probesFor(step: GpuStep): ProbeName[] {
  switch (step.kind) {
    case "clear":
    case "flag":
    case "widen":
      return [];
    case "hashSubtree":
      return ["hash"];
    case "histogram":
      return [step.edges ? "edgeHistogram" : step.counts.byteLength > 4 * FEW_BINS ? "wideHistogram" : "histogram"];
    case "scan":
    case "reduceSegments": {
      const kind = step.op !== "sum" ? "extremum" : step.type === "f32" ? "exactSum" : "sum";
      return step.segments ? ["segments", kind] : [kind];
    }
    case "radixSort":
      if (step.segments || step.type.endsWith("64")) return ["wideSort", "sortPairs"];
      return [step.values || step.indicesOut || step.highBit - step.lowBit < 32 ? "sortPairs" : "sortKeys"];
    case "scatterMatches":
      return ["scatterMatches", "sortPairs"];
    case "morton":
    case "hierarchy":
    case "refit":
      return ["bvh"];
    default:
      return [step.kind];
  }
}

/** FNV-1a over every number and array in a result, with fields in the order of their names. */
export function checksumOf(result: unknown, seed = 0x811c9dc5): number {
  const value = typeof result === "number" ? Float64Array.of(result) : result;
  let sum = seed;
  if (ArrayBuffer.isView(value)) {
    for (const byte of bytesOf(value as TypedArray)) sum = Math.imul(sum ^ byte, 0x01000193);
  } else {
    const fields = value as Record<string, unknown>;
    for (const name of Object.keys(fields).sort()) sum = checksumOf(fields[name], sum);
  }
  return sum >>> 0;
}
