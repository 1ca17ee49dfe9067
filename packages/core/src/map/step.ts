// Lets an operation use a function of rows as one of its steps.
import type { Operand } from "../operand.ts";
import type { MapStep } from "../steps.ts";
import { lower, storedAs } from "./lower.ts";
import { StandIn, TableStandIn } from "./stand-ins.ts";
import { Tape } from "./tape.ts";
import { readSource, writeOutput } from "./trace.ts";
import type { Table, Value } from "./types.ts";

function asStored(operand: Operand): Operand {
  return operand.element.type === "f16" ? { ...operand, element: storedAs(operand.element) } : operand;
}

/** Makes the step. Backends know no f16, so they get such arrays as their bits. */
export function stepFor(parts: Omit<MapStep<Operand>, "kind">): MapStep<Operand> {
  const { expression, constants, firstRow, inputs, tables, outputs } = parts;
  return {
    kind: "map",
    expression,
    constants,
    firstRow,
    inputs: inputs.map(({ array, stride, offset }) => ({ array: asStored(array), stride, offset })),
    tables: tables.map(asStored),
    outputs: outputs.map(asStored),
  };
}

interface MapOperands {
  readonly inputs?: readonly Operand[];
  /** None is empty. */
  readonly tables?: readonly Operand[];
  readonly outputs: readonly Operand[];
}

/**
 * `fn` gets the columns of all inputs in one list, and gives a Value or a tuple for each output, which must have that
 * output's type. `T` is only for TypeScript: the operands decide the types.
 */
export function mapStep<T = "u32">(
  { inputs = [], tables = [], outputs }: MapOperands,
  fn: (columns: Value<T>[], tables: Table<T>[], index: Value<"u32">) => readonly unknown[],
): MapStep<Operand> {
  const tape = new Tape();
  const index = new StandIn(tape, tape.write("index", "u32", []), "u32");
  const columns = inputs.flatMap(({ element, width }) => readSource(tape, { element, width, isRecord: true }));
  const standIns = tables.map(({ element, rows, width }) => new TableStandIn(tape, element, rows * width));
  for (const returned of fn(columns as never, standIns as never, index as never)) writeOutput(tape, "", returned);
  const { expression, inputSlots, tableSlots } = lower(tape);
  return stepFor({
    expression,
    constants: new Uint32Array(tape.constants),
    firstRow: 0,
    inputs: inputSlots.map((slot) => ({ array: inputs[slot], stride: inputs[slot].width, offset: 0 })),
    tables: tableSlots.map((slot) => tables[slot]),
    outputs,
  });
}
