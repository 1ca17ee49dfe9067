const { failuresOf, runConformance } = require("samebits/conformance");
const { createWasm } = require("samebits/wasm");

test("WASM conforms", async () => {
  const receipt = await runConformance(await createWasm(), { tier: "quick" });
  expect(failuresOf(receipt)).toEqual([]);
  expect(receipt.passed).toBe(true);
});
