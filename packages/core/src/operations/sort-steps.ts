// Builds a sort of any keys and values from the sort step, which takes keys of 32 or 64 bits and one word with each.
import { ELEMENTS, type Element } from "../elements.ts";
import { mapStep } from "../map/step.ts";
import type { Value } from "../map/types.ts";
import { type Operand, rowsOf } from "../operand.ts";
import type { Placement } from "../placement.ts";
import type { Step, StepOf } from "../steps.ts";

/** Like the step, but its keys and values have any type, and `values` any width. */
export interface AnySort extends Omit<StepOf<"radixSort">, "kind"> {
  readonly indicesOut?: Operand;
}

type Word = Value<"u32">;

/** The NaNs of one sign that an f16 has. Subtracting this wraps the negative ones round to the end. */
const HALF_NANS = 0x3ff;

function invertIfNegative(half: Word): Word {
  return half.ge(0x8000).select(half.xor(0x7fff), half);
}

/** Maps the bits of an 8- or 16-bit number, one to one, to an unsigned number of that size in the same order. */
function toRank(bits: Word, { kind, bytes }: Element): Word {
  if (kind === "float") return invertIfNegative(bits).xor(0x8000).sub(HALF_NANS).and(0xffff);
  return kind === "signed" ? bits.xor(2 ** (8 * bytes - 1)) : bits;
}

function fromRank(rank: Word, element: Element): Word {
  if (element.kind === "float") return invertIfNegative(rank.add(HALF_NANS).and(0xffff).xor(0x8000));
  return toRank(rank, element);
}

function wordsLike({ rows, count }: Operand, placement: Placement): Operand {
  return placement.scratch(ELEMENTS.u32, rows, 1, count);
}

/** Keys of 8 or 16 bits are sorted as words that hold their ranks. */
function withAnyKeys(sort: StepOf<"radixSort">, placement: Placement): Step[] {
  const { keys, keysOut } = sort;
  if (keys.element.bytes >= 4) return [sort];
  const element = keys.element.bytes === 1 ? ELEMENTS.u8 : ELEMENTS.u16;
  const ranks = wordsLike(keys, placement);
  const rank = mapStep({ inputs: [{ ...keys, element }], outputs: [ranks] }, ([bits]) => [toRank(bits, keys.element)]);
  // The bits above a rank are zero. A serial engine finds that out for less than it costs to mask them.
  const highBit = placement.engine.serial && sort.highBit === 8 * element.bytes ? 32 : sort.highBit;
  if (!keysOut) return [rank, { ...sort, highBit, keys: ranks }];
  const sorted = wordsLike(keys, placement);
  const restore = mapStep({ inputs: [sorted], outputs: [{ ...keysOut, element }] }, ([rank]) => [
    fromRank(rank, keys.element).to(element.array),
  ]);
  return [rank, { ...sort, highBit, keys: ranks, keysOut: sorted }, restore];
}

export function sortSteps(sort: AnySort, placement: Placement): Step[] {
  const { indicesOut, values, valuesOut, ...rest } = sort;
  const step = { kind: "radixSort", ...rest } as const;
  if (!values || !valuesOut) return withAnyKeys({ ...step, valuesOut: indicesOut }, placement);
  const isOneWord = values.width === 1 && values.element.bytes === 4;
  if (isOneWord && !indicesOut) return withAnyKeys({ ...step, values, valuesOut }, placement);
  // The word that goes with each key must be its position, so the values follow by a gather.
  const indices = indicesOut ?? wordsLike(sort.keys, placement);
  return [
    ...withAnyKeys({ ...step, valuesOut: indices }, placement),
    { kind: "gather", values: rowsOf(values, 0, values.rows), indices, out: valuesOut, trusted: true },
  ];
}
