import { checkInteger, checkOptions, invalid, MAX_U32, refusal } from "../checks.ts";
import { elementOf } from "../elements.ts";
import { checkAttached } from "../views.ts";
import type { NodeReader } from "./topology.ts";

const OPTIONS = ["stride", "bounds", "left", "right", "offset", "roots"] as const;
export const BOX_WORDS = 6;
export const DEFAULT_NODE_WORDS = 8;
const LEAF = MAX_U32;

export interface WordLayout {
  readonly stride: number;
  readonly bounds: number;
  readonly left: number;
  readonly right: number;
  readonly offset: number;
  readonly roots: readonly number[];
}

export function checkLayout(given: unknown): WordLayout {
  const options = checkOptions(given, "layout", OPTIONS);
  const stride = checkInteger(options.stride, "layout.stride", DEFAULT_NODE_WORDS, MAX_U32, DEFAULT_NODE_WORDS);
  const bounds = checkInteger(options.bounds, "layout.bounds", 0, stride - BOX_WORDS, 0);
  const left = checkInteger(options.left, "layout.left", 0, stride - 1, 6);
  const right = checkInteger(options.right, "layout.right", 0, stride - 1, 7);
  if (left === right || [left, right].some((word) => word >= bounds && word < bounds + BOX_WORDS)) {
    throw refusal(`layout: got bounds ${bounds}, left ${left} and right ${right}, expected words that do not overlap`);
  }
  const { roots = [0] } = options;
  if (!Array.isArray(roots) && !elementOf(roots)) throw invalid("layout.roots", roots, "an array of node numbers");
  if (ArrayBuffer.isView(roots)) checkAttached(roots, "layout.roots");
  return {
    stride,
    bounds,
    left,
    right,
    offset: checkInteger(options.offset, "layout.offset", 0, MAX_U32, 0),
    roots: Array.from(roots as unknown[], (root, i) => checkInteger(root, `layout.roots[${i}]`, 0, MAX_U32)),
  };
}

export function wordReader(words: Uint32Array, { stride, bounds, left, right, offset, roots }: WordLayout): NodeReader {
  // The last node needs only the words that are used.
  const usedWords = Math.max(bounds + BOX_WORDS, left + 1, right + 1);
  const rightWord = (node: number): number => words[offset + node * stride + right];
  const leftWord = (node: number): number => words[offset + node * stride + left];
  return {
    nodeCount: Math.max(0, Math.floor((words.length - offset - usedWords) / stride) + 1),
    roots,
    boxWord: (node) => offset + node * stride + bounds,
    isLeaf: (node) => leftWord(node) === LEAF,
    left: leftWord,
    right: rightWord,
    primitive: rightWord,
  };
}
