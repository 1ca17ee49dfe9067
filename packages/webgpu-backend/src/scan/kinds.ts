// The ways to hold a running total. Each is a shader that the scan kernels plug in; word-sum.wgsl says what it defines.
import type { Element, ScanOp } from "@samebits/core";
import type { Constants, Shader } from "../runtime/shader.ts";
import { orderParams } from "../shared/order.ts";
import type { Tuning } from "../tuning.ts";
import exactSum from "./exact-sum.wgsl";
import extremum from "./extremum.wgsl";
import longSum from "./long-sum.wgsl";
import { type Summing, sumParams } from "./sums.ts";
import wordSum from "./word-sum.wgsl";

/** 96 bits hold 16M floats whose exponents differ by up to 46. */
const NARROW_LIMBS = 3;
/** 277 bits of floats, 32 of carries and a sign. */
const WIDE_LIMBS = 10;

export interface Kind {
  readonly shader: Shader;
  readonly constants: Constants & { readonly TOTAL_WORDS: number; readonly QUADS: number };
  /** The quads that an invocation loads at once in a reduction. */
  readonly burst: number;
  readonly params: Readonly<Record<string, number>>;
}

export function extremumKind({ scan }: Tuning, element: Element, op: ScanOp): Kind {
  const params = { ...orderParams(element), least: Number(op === "min") };
  return { shader: extremum, constants: { TOTAL_WORDS: 1, QUADS: scan.quads }, burst: scan.burstQuads, params };
}

export function integerKind({ scan }: Tuning, summing: Summing, words: 1 | 2): Kind {
  return {
    shader: words === 1 ? wordSum : longSum,
    constants: { LIMBS: words, TOTAL_WORDS: words, QUADS: scan.quads },
    burst: scan.burstQuads,
    params: sumParams(summing),
  };
}

export function floatKind({ scan }: Tuning, size: "narrow" | "wide"): Kind {
  const constants =
    size === "narrow"
      ? { LIMBS: NARROW_LIMBS, TOTAL_WORDS: NARROW_LIMBS, QUADS: scan.exactQuads }
      : { LIMBS: WIDE_LIMBS, TOTAL_WORDS: WIDE_LIMBS + 1, QUADS: 1 };
  return { shader: exactSum, constants: { ...constants, NARROW_LIMBS }, burst: constants.QUADS, params: {} };
}
