// Chooses how a table of totals holds its sums. See assembly/groups/digits.ts.
import { type Operand, rowsOf } from "@samebits/core";
import { PAIR_BITS, PAIRED_SHARE_BITS, WIDE_DIGIT_BITS } from "../../../assembly/groups/layout.ts";
import { MAX_PAIRED_GROUPS, ROWS_PER_PAIR } from "../../../assembly/groups/tuning.ts";
import type { Run } from "../../run.ts";
import { SHARE_ELEMENTS } from "../../tuning.ts";
import { addressOf, type Loop, parallel, typeCode } from "../../work.ts";

/** The fields of these names in `Table`. */
export interface Digits {
  readonly digits: number;
  readonly unit: number;
  readonly digitBits: number;
}

/** Every finite term is a multiple of 2^unit, and is below 2^top in size. */
interface Reach {
  unit: number;
  top: number;
  isFinite: boolean;
}

const FORMATS = {
  4: { fieldShift: 24, lastField: 255, bias: 127, fractionBits: 23 },
  8: { fieldShift: 21, lastField: 2047, bias: 1023, fractionBits: 52 },
} as const;

/** Splitting by addition gives a digit at most this many bits, and the constant that does it must be finite. */
const MAX_SPLIT_BITS = 50;
const MAX_SPLIT_UNIT = 900;
/** The most that `storePair` takes. */
const MAX_LOW_BITS = 42;

const NO_REACH: Reach = { unit: MAX_SPLIT_UNIT, top: Number.NEGATIVE_INFINITY, isFinite: true };

/** Widens `known` to take in these floats. */
function* measure(floats: Operand, run: Run, known: Reach): Generator<Loop, Reach, void> {
  const reach = { ...known };
  const count = run.used(floats);
  const share = 2 * SHARE_ELEMENTS;
  const shares = Math.ceil(count / share);
  const sizes = run.scratch(12 * shares);
  yield parallel("measureFloats", count, share, typeCode(floats.element), addressOf(floats), share, sizes);
  const { fieldShift, lastField, bias, fractionBits } = FORMATS[floats.element.bytes as 4 | 8];
  for (let at = sizes; at < sizes + 12 * shares; at += 12) {
    if (run.wordAt(at) === 0) continue;
    const [greatest, least] = [run.wordAt(at + 4) >>> fieldShift, (run.wordAt(at + 8) + 1) >>> fieldShift];
    reach.isFinite &&= run.wordAt(at) >>> fieldShift < lastField;
    reach.top = Math.max(reach.top, Math.max(greatest, 1) - bias + 1);
    reach.unit = Math.min(reach.unit, Math.max(least, 1) - bias - fractionBits);
  }
  return reach;
}

/** One digit counts infinities, and the top two take the carries. */
function wideDigits(unit: number, top: number): Digits {
  return { digits: Math.floor(Math.max(top - unit, 0) / WIDE_DIGIT_BITS) + 4, unit, digitBits: 0 };
}

/**
 * The digits of sums that are made through pairs of doubles, which have room for any float and any pair. It gives none
 * for many groups, or for floats that would often miss the pairs' window.
 */
export function* digitsForPairs(values: Operand, groups: number, run: Run): Generator<Loop, Digits | undefined, void> {
  const isLong = groups > 0 && groups <= MAX_PAIRED_GROUPS && run.used(values) >= ROWS_PER_PAIR * (groups + 16);
  if (values.element.kind !== "float" || !isLong) return undefined;
  const sample = yield* measure(rowsOf(values, 0, ROWS_PER_PAIR), run, NO_REACH);
  if (sample.top - sample.unit >= PAIR_BITS) return undefined;
  const { bias, fractionBits } = FORMATS[values.element.bytes as 4 | 8];
  return wideDigits(1 - bias - fractionBits, bias + 2 + PAIRED_SHARE_BITS);
}

/** For sums of up to `count` terms, which come from these arrays. */
export function* chooseDigits(terms: readonly Operand[], count: number, run: Run): Generator<Loop, Digits, void> {
  if (terms[0].element.kind !== "float") {
    return { digits: terms.some(({ element }) => element.bytes === 8) ? 2 : 1, unit: 0, digitBits: 32 };
  }
  let reach = NO_REACH;
  for (const floats of terms) reach = yield* measure(floats, run, reach);
  const { unit } = reach;
  const span = Math.max(reach.top - unit, 0);
  const room = Math.min(30 + Math.clz32(count), MAX_SPLIT_BITS);
  const digitBits = Math.min(room, MAX_LOW_BITS);
  if (reach.isFinite && reach.top < MAX_SPLIT_UNIT && span <= room + digitBits) {
    return { digits: span <= room ? 1 : 2, unit, digitBits };
  }
  return wideDigits(unit, reach.top);
}
