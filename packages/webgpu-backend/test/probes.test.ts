import type { Compute } from "samebits";
import { referenceBackend } from "samebits/conformance";
import { expect, test } from "vitest";
import { checksumOf, PROBES } from "../src/self-test/probes.ts";

test.each(Object.entries(PROBES))("the known answer of %s is the reference's", async (_, probe) => {
  expect(checksumOf(await probe.run(referenceBackend as unknown as Compute))).toBe(probe.checksum);
});
