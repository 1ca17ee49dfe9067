// A user's own function, on made-up rows and short tables.
import {
  type Answer,
  bytesOf,
  ELEMENTS,
  type Element,
  type Expected,
  type Expression,
  FAULT,
  type NumberType,
  type Sampler,
  type Specimen,
  type StepOf,
  type TypedArray,
} from "@samebits/core";
import { noise } from "../cases/data.ts";
import { revealingRows } from "../cases/map-data.ts";
import type { Random } from "../random.ts";
import { evaluate, interleave, type Surroundings } from "../reference/expression.ts";
import { input, output, seeded } from "./specimens.ts";

/** Rows times nodes, which the reference works out in a few milliseconds. */
const WORK = 100_000;
/** Past a workgroup's rows, with a ragged end. */
const MOST_ROWS = 1291;
const FEWEST_ROWS = 13;
const TABLE_LENGTH = 61;
/** No row is this wide. A longer stride is cut to about this, keeping its alignment. */
const LONG_STRIDE = 2048;

function filled(random: Random, { type, bytes, array }: Element, rows: number, width = 1): TypedArray {
  return bytes < 4
    ? noise(random, array as never, rows * width)
    : revealingRows(random, type as NumberType, rows, width);
}

/** The call's own numbers may hide a fault, as a factor of 0 would, and the pipeline will be used with others too. */
function ordinaryConstants(random: Random, { expression, constants }: StepOf<"map">): Uint32Array {
  const words = new Uint32Array(constants.length);
  for (const { op, type, slot } of expression.nodes) {
    if (op !== "constant") continue;
    const { kind, bytes, array } = ELEMENTS[type as NumberType];
    const value = kind === "float" ? 0.5 + random.fraction() : 1 + random.below(31);
    new array(words.buffer, 8 * slot, 1)[0] = kind !== "float" && bytes === 8 ? BigInt(value) : value;
  }
  return words;
}

/** Changes the constants that keep lookups in range, so that they suit the short tables. */
function withinTables(constants: Uint32Array, { nodes }: Expression, tables: readonly TypedArray[]): Uint32Array {
  const words = constants.slice();
  for (const { op, slot, args } of nodes) {
    if (op !== "lookup") continue;
    const index = nodes[args[0]];
    if (index.op === "constant") words[2 * index.slot] %= tables[slot].length;
    else words[2 * nodes[index.args[1]].slot] = tables[slot].length - 1;
  }
  return words;
}

/** Made-up rows will often be faulty. Only a division by zero leaves a row's results open. */
function expectedOf(expression: Expression, outside: Surroundings, outputs: readonly Specimen[]): Expected {
  const values = evaluate(expression.nodes, outside);
  const rowsWith = (bit: number): Uint8Array => {
    const raised = expression.faults.find(({ fault }) => fault === bit);
    return raised ? (values[raised.condition] as Uint8Array) : new Uint8Array(outside.rows);
  };
  const open = rowsWith(FAULT.division);
  const missesTable = rowsWith(FAULT.table).some((misses, row) => misses && !open[row]);

  const answers = expression.outputs.map(({ element, columns }, i): Answer => {
    const expected = new element.array(outside.rows * columns.length);
    interleave(
      columns.map((node) => values[node]),
      expected,
    );
    const rowAt = (byte: number): number => Math.floor(byte / element.bytes / columns.length);
    const isSpecified = (word: number): boolean => !open.subarray(rowAt(4 * word), rowAt(4 * word + 3) + 1).includes(1);
    return [outputs[i], expected, isSpecified];
  });
  return { answers, faults: Math.max(open.includes(1) ? FAULT.division : 0, missesTable ? FAULT.table : 0) };
}

export const map: Sampler<"map"> = function* (step, resize) {
  const random = seeded();
  const { expression } = step;
  const strides = step.inputs.map(({ stride }) => Math.min(stride, LONG_STRIDE + (stride % 16)));
  const workPerRow = strides.reduce((sum, stride) => sum + stride, expression.nodes.length);
  const rows = resize(step.outputs[0].rows, Math.max(Math.min(Math.floor(WORK / workPerRow), MOST_ROWS), FEWEST_ROWS));

  const inputs = step.inputs.map((real, i) => {
    const { element } = real.array;
    const offset = real.offset % 16;
    const array = new element.array(offset + rows * strides[i]);
    bytesOf(array).set(bytesOf(filled(random, element, rows, strides[i])), offset * element.bytes);
    return { array, stride: strides[i], offset };
  });
  const tables = step.tables.map((table) => filled(random, table.element, resize(table.rows, TABLE_LENGTH)));
  const outputs = step.outputs.map((real) => output(real, rows));
  const specimens = {
    inputs: inputs.map((made, i) => ({ ...made, array: input({ ...step.inputs[i].array, width: 1 }, made.array) })),
    tables: tables.map((table, i) => input(step.tables[i], table)),
    outputs,
  };

  const choices = step.constants.length > 0 ? [step.constants, ordinaryConstants(random, step)] : [step.constants];
  for (const chosen of choices) {
    const constants = withinTables(chosen, expression, tables);
    yield {
      steps: [{ ...step, ...specimens, constants, firstRow: 0 }],
      answers: async () => expectedOf(expression, { firstRow: 0, rows, constants, inputs, tables }, outputs),
    };
  }
};
