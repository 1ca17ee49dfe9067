// The ways to hold a running total. Each is a shader that the scan kernels plug in; word-sum.wgsl says what it defines.
import type { Element, ScanOp } from "@samebits/core";
import type { Constants, Shader } from "../runtime/shader.ts";
import extremum from "./extremum.wgsl";
import floatSum from "./float-sum.wgsl";
import floatWindows from "./float-windows.wgsl";
import integerSum from "./integer-sum.wgsl";
import { type Summing, sumParams } from "./sums.ts";
import { BURST_QUADS, NARROW_FLOAT_QUADS } from "./tuning.ts";
import wordSum from "./word-sum.wgsl";

/** 96 bits hold 16M floats whose exponents differ by up to 46. */
const NARROW_LIMBS = 3;
/** These hold a window's places, a significand, and 40 bits or more for the count of terms. */
const WIDE_LIMBS = 6;

export interface Kind {
  readonly shader: Shader;
  /** WINDOWS is the most that any data can need. QUADS is how many an invocation scans at once. */
  readonly constants: Constants & { readonly TOTAL_WORDS: number; readonly WINDOWS: number; readonly QUADS: number };
  /** The quads that an invocation loads at once in a reduction. */
  readonly burst: number;
  readonly params: Readonly<Record<string, number>>;
}

/** One quad at a time makes whole-sector stores. */
function lightKind(shader: Shader, words: number, params: Kind["params"]): Kind {
  return { shader, constants: { LIMBS: words, TOTAL_WORDS: words, WINDOWS: 1, QUADS: 1 }, burst: BURST_QUADS, params };
}

export function extremumKind({ kind, bytes }: Element, op: ScanOp): Kind {
  return lightKind(extremum, Math.ceil(bytes / 4), {
    float_mask: kind === "float" ? 0xffffffff : 0,
    sign_flip: kind === "unsigned" ? 0 : 0x80000000,
    inversion: op === "min" ? 0xffffffff : 0,
  });
}

export function wordKind(summing: Summing): Kind {
  return lightKind(wordSum, 1, sumParams(summing));
}

export function integerKind(summing: Summing): Kind {
  return lightKind(integerSum, Math.ceil(summing.value.bytes / 4) + 1, sumParams(summing));
}

/** Of two kinds, the one that does not suit the data returns at once. */
export function floatKinds({ bytes }: Element, inPieces: boolean): Kind[] {
  const [WINDOW_LIMBS, WINDOWS] = bytes === 8 ? [3, 22] : [4, 2];
  const limbs = { LIMBS: WIDE_LIMBS, WINDOW_LIMBS, REST_LIMBS: WIDE_LIMBS - WINDOW_LIMBS, NARROW_LIMBS };
  // A carry needs the same format in every piece.
  const isAlone = bytes === 8 || inPieces;
  const wide: Kind = {
    shader: floatWindows,
    constants: { ...limbs, TOTAL_WORDS: WIDE_LIMBS + 1, WINDOWS, QUADS: 1 },
    burst: 1,
    params: { is_alone: Number(isAlone), in_pieces: Number(inPieces) },
  };
  const narrow: Kind = {
    shader: floatSum,
    constants: { LIMBS: NARROW_LIMBS, NARROW_LIMBS, TOTAL_WORDS: NARROW_LIMBS, WINDOWS: 1, QUADS: NARROW_FLOAT_QUADS },
    burst: NARROW_FLOAT_QUADS,
    params: {},
  };
  return isAlone ? [wide] : [narrow, wide];
}
