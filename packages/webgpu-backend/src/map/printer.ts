// Prints an expression as straight WGSL for a batch of consecutive rows. Memory is moved sixteen bytes at a time
// wherever a batch is a whole number of those.
import type { ExpressionNode, ExpressionOutput, StepOf } from "@samebits/core";
import type { GpuOperand } from "../runtime/accessors.ts";
import { detailOf, formulaOf, isWide, nativeNameOf, raiseIf, storeOf } from "./operations.ts";

export type GpuMapStep = StepOf<"map", GpuOperand>;

/** A longer stride is a parameter instead of code, so that it takes no pipeline of its own. */
const MAX_PRINTED_STRIDE = 64;
/** More values than this would not stay in registers from one batch to the next. */
const MAX_KEPT_VALUES = 100;

export interface Printed {
  /** What all rows share. */
  readonly once: string;
  /** In terms of `batch`, and of `used`, which has a bit for each of its rows that is in use. */
  readonly eachBatch: string;
  /** Which words of the step's constants it needs as parameters. */
  readonly constantWords: readonly number[];
}

function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

function inGroups<T>(items: readonly T[], size: number): T[][] {
  return range(items.length / size).map((i) => items.slice(size * i, size * (i + 1)));
}

/** The words that hold these elements. */
function wordsOf(values: readonly string[], bytes: number): string[] {
  if (bytes === 8) return values.flatMap((value) => [`${value}.x`, `${value}.y`]);
  if (bytes === 4) return [...values];
  const placed = (value: string, i: number): string => `((${value} & ${256 ** bytes - 1}u) << ${8 * bytes * i}u)`;
  return inGroups(values, 4 / bytes).map((word) => word.map(placed).join(" | "));
}

/** The nodes that might be too small for the native operations that use them. See native.wgsl. */
function watchedIn(nodes: readonly ExpressionNode[]): number[] {
  return nodes.flatMap((node) => {
    if (!nativeNameOf(node, nodes) || node.op === "convert") return [];
    const isSum = node.op === "add" || node.op === "sub";
    return node.args.filter((arg) => !(isSum && nativeNameOf(nodes[arg], nodes)));
  });
}

export class Printer {
  readonly #step: GpuMapStep;
  readonly #nodes: readonly ExpressionNode[];
  readonly #rows: number;
  readonly #native: boolean;
  readonly #watched: ReadonlySet<number>;
  readonly #loads = new Set<string>();
  readonly #constantWords: number[] = [];

  constructor(step: GpuMapStep, rows: number, native: boolean) {
    this.#step = step;
    this.#nodes = step.expression.nodes;
    this.#rows = rows;
    this.#native = native;
    this.#watched = new Set(native ? watchedIn(this.#nodes) : []);
  }

  /** Rows past the count are worked out too, but have no effect. Those in doubt are stored, and then done again. */
  print(): Printed {
    const positions = range(this.#nodes.length);
    const uniform = positions.filter((position) => this.#nodes[position].uniform);
    const varying = positions.filter((position) => !this.#nodes[position].uniform);
    const shared = uniform.map((position) => this.#declare(position, 0));
    const rows = range(this.#rows).map((k) => varying.map((position) => this.#declare(position, k)).join("\n"));
    const redo: string[] = [];
    if (this.#native) {
      shared.unshift("begin_native(hidden_zeros());");
      shared.push("let shared_size = least_size;");
      for (const k of range(this.#rows)) rows[k] += `\ndoubts |= end_row(shared_size) << ${k}u;`;
      redo.push("if (doubts & used) != 0u { interpret_batch(batch, doubts & used); }");
    }
    const eachBatch = ["var doubts = 0u;", ...this.#loads, ...rows, ...this.#raises(), ...this.#stores(), ...redo];
    if (uniform.length > MAX_KEPT_VALUES) eachBatch.unshift(...shared.splice(0));
    return { once: shared.join("\n"), eachBatch: eachBatch.join("\n"), constantWords: this.#constantWords };
  }

  #nativeNameOf(position: number): string | undefined {
    return this.#native ? nativeNameOf(this.#nodes[position], this.#nodes) : undefined;
  }

  #nameOf(position: number, k: number): string {
    return `v${position}_${this.#nodes[position].uniform ? 0 : k}`;
  }

  /** A node's value in row k of the batch, for any use but a native operation, which hides its own operands. */
  #bitsOf(position: number, k: number): string {
    const name = this.#nameOf(position, k);
    return this.#nativeNameOf(position) ? `hide(${name})` : name;
  }

  #declare(position: number, k: number): string {
    const name = this.#nameOf(position, k);
    const native = this.#nativeNameOf(position);
    const operands = this.#nodes[position].args.map((arg) => this.#nameOf(arg, k));
    const value = native ? `${native}(${operands})` : this.#exactValue(position, k);
    return `let ${name} = ${value};${this.#watched.has(position) ? ` watch(${name});` : ""}`;
  }

  #exactValue(position: number, k: number): string {
    const node = this.#nodes[position];
    if (node.op === "constant") return this.#fromParams(node);
    const args = node.args.map((arg) => this.#bitsOf(arg, k));
    const site = { row: `ROWS * batch + ${k}u`, args, detail: `${detailOf(node)}u` };
    return (node.op === "input" && this.#fromQuad(node, k)) || formulaOf(node, this.#nodes, site);
  }

  #fromParams({ slot, type }: ExpressionNode): string {
    const words = range(isWide(type) ? 2 : 1).map((half) => 2 * slot + half);
    this.#constantWords.push(...words);
    return `${isWide(type) ? "vec2u" : ""}(${words.map((word) => `params.constant${word}`)})`;
  }

  #fromQuad({ slot, column, type }: ExpressionNode, k: number): string | undefined {
    const { stride, array } = this.#step.inputs[slot];
    const { bytes } = array.element;
    const quads = (this.#rows * stride * bytes) / 16;
    if (!Number.isInteger(quads) || stride > MAX_PRINTED_STRIDE) return undefined;
    const element = k * stride + column;
    const quad = Math.floor((element * bytes) / 16);
    const word = Math.floor((element * bytes) / 4) % 4;
    const name = `in${slot}_quad${quad}`;
    this.#loads.add(`let ${name} = load4_in${slot}(${quads}u * batch + ${quad}u);`);
    const words = `${name}.${"xyzw".slice(word, word + (isWide(type) ? 2 : 1))}`;
    return bytes < 4 ? `unpack_in${slot}(${words}, ${element}u)` : words;
  }

  #raises(): string[] {
    return this.#step.expression.faults.map(({ fault, condition }) => {
      const inRows = range(this.#rows).map((k) => `(${this.#bitsOf(condition, k)} << ${k}u)`);
      const faulty = `((${inRows.join(" | ")}) & used & ~doubts)`;
      return raiseIf(`${faulty} != 0u`, fault, `ROWS * batch + firstTrailingBit(${faulty})`);
    });
  }

  #stores(): string[] {
    const { outputs } = this.#step.expression;
    const whole = outputs.flatMap((output, slot) => this.#storeBatch(output, slot));
    if (this.#rows === 1) return whole;
    const ragged = range(this.#rows - 1).flatMap((k) => {
      const stores = outputs.flatMap((output, slot) => this.#storeRow(output, slot, k));
      return [`if (used & ${2 ** k}u) != 0u {`, ...stores, "}"];
    });
    return [`if used == ${2 ** this.#rows - 1}u {`, ...whole, "} else {", ...ragged, "}"];
  }

  #storeRow({ element, columns }: ExpressionOutput, slot: number, k: number): string[] {
    return columns.map((node, column) => {
      return storeOf(slot, element, `(ROWS * batch + ${k}u) * ${columns.length}u + ${column}u`, this.#bitsOf(node, k));
    });
  }

  #storeBatch(output: ExpressionOutput, slot: number): string[] {
    const { bytes } = output.element;
    const values = range(this.#rows).flatMap((k) => output.columns.map((node) => this.#bitsOf(node, k)));
    const sharesWords = (values.length * bytes) % 4 !== 0 || this.#step.outputs[slot].byteOffset % 4 !== 0;
    if (sharesWords) return range(this.#rows).flatMap((k) => this.#storeRow(output, slot, k));
    const words = wordsOf(values, bytes);
    if (words.length % 4 !== 0) {
      return words.map((word, i) => `store_word_out${slot}(${words.length}u * batch + ${i}u, ${word});`);
    }
    const quads = inGroups(words, 4);
    return quads.map((quad, i) => `store4_out${slot}(${quads.length}u * batch + ${i}u, vec4u(${quad}));`);
  }
}
