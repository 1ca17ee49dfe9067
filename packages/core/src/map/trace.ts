// Calls a user's function once, with stand-ins, to find out what it does.

import { describe, invalid, refusal } from "../checks.ts";
import type { Element } from "../elements.ts";
import { ALL_TYPES } from "../elements.ts";
import { type AnyArray, checkElement } from "../job.ts";
import { checkUnchanged } from "../views.ts";
import { widened } from "./bits.ts";
import { type Expression, MAX_ARRAYS } from "./expression.ts";
import { checkInput, isPlainObject, MAX_COLUMNS, type Source } from "./inputs.ts";
import { lower } from "./lower.ts";
import { operandOf, StandIn, TableStandIn } from "./stand-ins.ts";
import { Tape, typeRead } from "./tape.ts";

export interface TracedOutput {
  /** The field of the result, or "" if this is the whole result. */
  readonly name: string;
  readonly element: Element;
  readonly width: number;
}

/** A checked call of `map`. Its `inputs`, `tables` and `outputs` go with the expression's, one for one. */
export interface MapTrace {
  readonly expression: Expression;
  /** See `Workload.operation`. */
  readonly workload: string;
  readonly constants: Uint32Array;
  readonly rows: number;
  readonly inputs: readonly Source[];
  readonly tables: readonly AnyArray[];
  readonly outputs: readonly TracedOutput[];
  /** All that the call was given, whether or not the function reads it. */
  readonly given: { readonly sources: readonly Source[]; readonly tables: ReadonlyMap<string, AnyArray> };
}

export function readSource(
  tape: Tape,
  { element, width, isRecord }: Pick<Source, "element" | "width" | "isRecord">,
): StandIn | StandIn[] {
  const slot = tape.inputs.push({ element, width }) - 1;
  const type = widened(element);
  const values: StandIn[] = [];
  for (let column = 0; column < width; column++) {
    values.push(new StandIn(tape, tape.write("input", typeRead(element), [], slot, column), type));
  }
  return isRecord ? values : values[0];
}

function readRow(tape: Tape, sources: readonly Source[]): unknown {
  if (sources[0].key === undefined) return readSource(tape, sources[0]);
  return Object.fromEntries(sources.map((source) => [source.key, readSource(tape, source)]));
}

/** A number in a tuple takes the type of the Values beside it. */
export function writeOutput(tape: Tape, name: string, returned: unknown): TracedOutput {
  const label = name ? `fn's result.${name}` : "fn's result";
  const items: unknown[] = Array.isArray(returned) ? returned : [returned];
  if (items.length > MAX_COLUMNS) throw invalid(label, returned, `at most ${MAX_COLUMNS} elements`);
  const lead = items.find((item) => item instanceof StandIn);
  if (!lead) throw invalid(label, returned, "a Value or a tuple of them; make a Value of a number with x.constant(1)");
  const { element, type } = lead;
  const columns: number[] = [];
  for (const item of items) {
    if (item instanceof StandIn && item.element.array !== element.array) {
      const got = `${element.array.name} and ${item.element.array.name}`;
      throw refusal(
        `${label}: got a tuple for ${got}, expected one type; use x.to(${element.array.name}), or return an object`,
      );
    }
    // Booleans and bytes make the same array, so either may stand beside the other.
    const isByte = element.type === "u8";
    const plainType = !isByte ? type : typeof item === "boolean" ? "bool" : "u32";
    columns.push(operandOf(tape, item, item instanceof StandIn ? item.type : plainType, label, element));
  }
  tape.outputs.push({ element, columns });
  return { name, element, width: columns.length };
}

function writeOutputs(tape: Tape, result: unknown): TracedOutput[] {
  if (result === undefined) {
    throw refusal(
      "fn: got nothing returned, expected a Value; add return, or put an object in brackets: (x) => ({ x }); " +
        "for array[i], write table.at(i)",
    );
  }
  if (typeof (result as Promise<unknown> | null)?.then === "function") {
    // It goes on with stand-ins that are no longer valid, and that second error must not end the process.
    (result as Promise<unknown>).then(undefined, () => {});
    throw refusal("fn: got a promise returned, expected a Value; remove async, and await before the call of map");
  }
  if (!isPlainObject(result)) return [writeOutput(tape, "", result)];
  const names = Object.keys(result);
  if (names.length === 0) throw refusal("fn: got an empty object returned, expected Values in it");
  const reserved = names.find((name) => name === "" || name === "dispose" || name === "__proto__");
  if (reserved !== undefined)
    throw refusal(`fn's result: got a field named ${describe(reserved)}; give it another name`);
  return names.map((name) => writeOutput(tape, name, result[name]));
}

function checkSize({ inputs, tables, outputs }: Tape): void {
  const arrays = inputs.length + tables.length + outputs.length;
  if (arrays > MAX_ARRAYS) {
    throw refusal(
      `fn: got ${arrays} inputs, tables and outputs, expected at most ${MAX_ARRAYS}; use records and tuples`,
    );
  }
  const columns = outputs.reduce((sum, output) => sum + output.columns.length, 0);
  if (columns > MAX_COLUMNS)
    throw refusal(`fn's result: got ${columns} elements in a row, expected at most ${MAX_COLUMNS}`);
}

export function traceMap(input: unknown, fn: unknown, givenTables: unknown = {}): MapTrace {
  const { sources, rows } = checkInput(input);
  if (typeof fn !== "function") throw invalid("fn", fn, "a function, such as (x) => x.mul(2)");
  if (!isPlainObject(givenTables)) throw invalid("tables", givenTables, "an object of arrays, such as { view }");

  const tape = new Tape();
  const index = new StandIn(tape, tape.write("index", "u32", []), "u32");
  const row = sources.length > 0 ? readRow(tape, sources) : index;
  const tables = new Map<string, AnyArray>();
  const standIns: Record<string, TableStandIn> = Object.create(null);
  for (const name of Object.keys(givenTables)) {
    const table = givenTables[name] as AnyArray;
    standIns[name] = new TableStandIn(tape, checkElement(table, `tables.${name}`, ALL_TYPES), table.length);
    tables.set(name, table);
  }

  const arrays = [...sources.map(({ array }) => array), ...tables.values()];
  const sizes = arrays.map(({ byteLength }) => byteLength);
  let outputs: TracedOutput[];
  try {
    outputs = writeOutputs(tape, fn(row, standIns, index));
  } finally {
    tape.open = false;
  }
  checkSize(tape);
  // The function itself could have detached or resized them.
  for (let i = 0; i < arrays.length; i++) checkUnchanged(arrays[i], sizes[i]);

  const { expression, workload, inputSlots, tableSlots } = lower(tape);
  const tablesBySlot = [...tables.values()];
  return {
    expression,
    workload,
    constants: new Uint32Array(tape.constants),
    rows,
    inputs: inputSlots.map((slot) => sources[slot]),
    tables: tableSlots.map((slot) => tablesBySlot[slot]),
    outputs,
    given: { sources, tables },
  };
}
