// The test that a device's own floats must pass before `map` uses them.
import { planClear } from "../fill/plan.ts";
import { atomic, type GpuOperand, read } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { planEach } from "../shared/each.ts";
import { ARITHMETIC } from "./arithmetic/library.ts";
import test from "./native-test.wgsl";

export const NATIVE_TEST_ROWS = 1 << 16;

const SIGN = 0x80000000;

/** Which bits of an operand are random, and which are set. */
const KINDS: readonly (readonly [random: number, set: number])[] = [
  [0xffffffff, 0],
  // Close in size, so that sums cancel and the low bits of a product matter.
  [0x81ffffff, 0x3e000000],
  [0x8fffffff, 0x40000000],
  // Few digits, which make ties and exact results.
  [0x8fff8001, 0x30000000],
  [0x80fff000, 0x3f000000],
  // Just above and just below a power of two, where quotients and roots are hardest to round.
  [0x8080000f, 0x3f000000],
  [0x8080000f, 0x3f7ffff0],
  // The least factors, whose products differ by almost subnormal amounts.
  [0x80000003, 0x26000000],
  // Smaller ones and subnormals, which have to be doubted.
  [0x83ffffff, 0x1c000000],
  [0x80ffffff, 0],
  // Sums and products that overflow.
  [0x807fffff, 0x7f000000],
  [0x80ffffff, 0x5f000000],
  // Zeros, infinities and NaNs.
  [SIGN, 0],
  [SIGN, 0x7f800000],
  [0x807fffff, 0x7f800001],
];

/** Gives a word that is left holding NATIVE_TEST_ROWS on a device that passes. */
export function planNativeTest(plan: Plan): GpuOperand {
  const agreed = plan.scratch(1);
  planClear(plan, agreed);
  planEach(plan, {
    shader: { ...test, imports: [...test.imports, ...ARITHMETIC] },
    params: { kind_count: KINDS.length },
    arrays: { kinds: read(plan.table(Uint32Array.of(0, 0, ...KINDS.flat()))), agreed: atomic(agreed) },
    extent: { rows: NATIVE_TEST_ROWS },
  });
  return agreed;
}
