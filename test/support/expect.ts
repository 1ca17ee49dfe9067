import { ComputeError } from "samebits";
import { failuresOf, firstDifference, type Receipt } from "samebits/conformance";
import { expect } from "vitest";

export function expectSameBits(actual: unknown, expected: unknown, label?: string): void {
  expect(firstDifference(expected, actual, label)).toBeUndefined();
}

/** The code of the `ComputeError` that `work` throws or rejects with; else what happened instead. */
export async function codeOf(work: Promise<unknown> | (() => unknown)): Promise<string> {
  try {
    await (typeof work === "function" ? work() : work);
    return "no error";
  } catch (error) {
    return error instanceof ComputeError ? error.code : `untyped ${error}`;
  }
}

/** The library's promise: the right bits, or one of these errors. Tells which it was. */
export async function expectRightOr(codes: string[], work: Promise<unknown>, expected: unknown): Promise<string> {
  const code = await codeOf(work);
  if (code === "no error") expectSameBits(await work, expected);
  else expect(codes).toContain(code);
  return code;
}

export function expectPassed(receipt: Receipt): void {
  expect(failuresOf(receipt)).toEqual([]);
  expect(receipt.passed).toBe(true);
}
