import { inject, test } from "vitest";
import { EXAMPLES, expectExampleRuns } from "./manual.ts";

for (const example of EXAMPLES) {
  test(`the example at ${example.page}:${example.line} runs`, () => expectExampleRuns(inject("withWebgpu"), example));
}
