import type { Element } from "@samebits/core";

const SIGN = 2 ** 31;
/** By a float's bytes. */
const EXPONENT_BITS: Readonly<Record<number, number>> = { 2: 5, 4: 8, 8: 11 };

/** What sort-key.wgsl needs to know. */
export function sortKeyOf(
  { kind, bytes }: Element,
  descending = false,
): { constants: { WIDE: boolean }; params: Record<string, number> } {
  const unusedBits = Math.max(0, 32 - 8 * bytes);
  const lowestBit = 2 ** unusedBits;
  const isFloat = kind === "float";
  return {
    constants: { WIDE: bytes === 8 },
    params: {
      unused_bits: unusedBits,
      magnitude: isFloat ? SIGN - lowestBit : 0,
      flip: kind === "unsigned" ? 0 : SIGN,
      bias: isFloat ? 2 ** (31 - EXPONENT_BITS[bytes]) - lowestBit : 0,
      reverse: descending ? 0xffffffff : 0,
    },
  };
}
