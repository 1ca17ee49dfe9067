import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const CALLS = [
  ["compact(words, words, { })", "indices"],
  ["countingSort(words, { })", "bins"],
  ["createHasher({ })", "state"],
  ["hash(bytes, { })", "encoding"],
  ["hashMany(bytes, { })", "offsets"],
  ["map(words, (word) => word, { })", "tables"],
  ["mergeSubtrees(bytes, { })", "encoding"],
  ["overlaps(bvh, { boxes: floats }, { })", "maxPairs"],
  ["radixSort(words, { })", "order"],
  ["raycast(bvh, { positions: floats }, floats, { })", "any"],
  ["reduce(words, { })", "segments"],
  ["reduceByKey(words, words, { })", "ops"],
  ["scan(words, { })", "inclusive"],
  ["scatter(words, words, { })", "combine"],
];

const FILE = fileURLToPath(new URL("being-edited.ts", import.meta.url));
const SOURCE = `
  import type { Bvh, Compute } from "samebits";
  declare const compute: Compute, bvh: Bvh, bytes: Uint8Array, words: Uint32Array, floats: Float32Array;
  ${CALLS.map(([call]) => `compute.${call};`).join("\n")}`;

const project = fileURLToPath(new URL("../tsconfig.json", import.meta.url));
const editor = ts.createLanguageService({
  fileExists: ts.sys.fileExists,
  readFile: ts.sys.readFile,
  getCurrentDirectory: ts.sys.getCurrentDirectory,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getCompilationSettings: () => ts.getParsedCommandLineOfConfigFile(project, {}, ts.sys).options,
  getScriptFileNames: () => [FILE],
  getScriptVersion: () => "1",
  getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(name === FILE ? SOURCE : ts.sys.readFile(name)),
});

test.each(CALLS)("in %s an editor suggests %s", (call, option) => {
  const betweenBraces = SOURCE.indexOf(`.${call}`) + call.lastIndexOf("{") + 2;
  const { entries, isMemberCompletion } = editor.getCompletionsAtPosition(FILE, betweenBraces, {});
  expect(isMemberCompletion).toBe(true);
  expect(entries.map(({ name }) => name)).toContain(option);
});
