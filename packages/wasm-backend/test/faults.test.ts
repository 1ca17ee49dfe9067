import { Random } from "@samebits/conformance";
import { ELEMENTS, FAULT, faultAt, type Operand, operandAt, rowsOf } from "@samebits/core";
import { expect, test } from "vitest";
import { faultsIn } from "../src/block.ts";
import type { WasmEngine } from "../src/engine.ts";
import { FaultMap } from "../src/fault-map.ts";
import { engineFor } from "./support.ts";

function place(engine: WasmEngine, values: number[], count?: Operand["count"]): Operand {
  const operand = operandAt(engine.allocate(4 * values.length), 0, ELEMENTS.u32, values.length, 1, count);
  engine.write(operand, Uint32Array.from(values));
  return operand;
}

function read(engine: WasmEngine, operand: Operand): number[] {
  const target = new Uint32Array(operand.rows);
  engine.read(operand, target, true);
  return [...target];
}

function faultsByRow(operand: Operand): number[] {
  return Array.from({ length: operand.rows }, (_, row) => faultsIn(rowsOf(operand, row, 1), 4));
}

test("a fault map agrees with a table of every byte", () => {
  const random = new Random(1);
  const map = new FaultMap();
  const table = new Uint8Array(200);
  const range = (): [number, number] => {
    const start = random.below(180);
    return [start, start + 1 + random.below(20)];
  };
  for (let turn = 0; turn < 2000; turn++) {
    const [changed, asked, faults] = [range(), range(), random.below(2) << random.below(8)];
    map.set(...changed, faults);
    table.fill(faults, ...changed);
    expect(map.get(...asked)).toBe(table.subarray(...asked).reduce((a, b) => Math.max(a, b)));
  }
  map.set(0, 200, 0);
  expect(map.isSound).toBe(true);
});

test("among thousands of ranges, a fault map loses no fault but may gain some", () => {
  const map = new FaultMap();
  const starts = Array.from({ length: 5000 }, (_, i) => 2 * i);
  for (const start of starts) map.set(start, start + 1, 4);
  expect(starts.filter((start) => map.get(start, start + 1) !== 4)).toEqual([]);
  expect(map.get(1, 2)).toBe(4);
});

test("an empty range has only its own faults", () => {
  const map = new FaultMap();
  map.set(0, 8, 1);
  map.set(4, 4, 2);
  expect([map.get(0, 8), map.get(4, 4), map.get(2, 2)]).toEqual([1, 2, 0]);
});

test.each([1, 30])("a write of %i bytes mends the empty ranges inside it and at its ends", (length) => {
  const map = new FaultMap();
  const offsets = [9, 10, 11, 10 + length, 11 + length];
  for (const offset of offsets) map.set(offset, offset, 2);
  map.set(10, 10 + length, 0);
  expect(offsets.map((offset) => map.get(offset, offset))).toEqual([2, 0, 0, 0, 2]);
});

test("faults reach the rows in use, and sound runs and writes mend those", async () => {
  const engine = await engineFor(1);
  const [values, status] = [place(engine, [10, 20, 30]), place(engine, [0])];
  const [indices, out] = [place(engine, [0, 99, 2], "run"), place(engine, [0, 0, 0], "run")];
  const step = { kind: "gather", values, indices, out, trusted: false } as const;
  const program = engine.prepare([step], { capacity: 3, reads: [values, indices], writes: [out], status });
  const badIndex = faultAt(FAULT.index, 1);
  program.run(2, true);
  expect(faultsByRow(out)).toEqual([badIndex, badIndex, 0]);
  expect(() => read(engine, out)).toThrow("indices[1] is out of range");
  program.run(1, true);
  expect(faultsByRow(out)).toEqual([0, badIndex, 0]);
  engine.write(rowsOf(out, 1, 1), Uint32Array.of(7));
  expect(read(engine, out)).toEqual([10, 7, 0]);

  engine.spoil(rowsOf(indices, 1, 2));
  program.run(1, true);
  expect(faultsByRow(out)).toEqual([0, 0, 0]);
  const count = place(engine, [1]);
  engine.spoil(count);
  program.run(count, true);
  expect(faultsByRow(out)).toEqual([FAULT.unwritten, FAULT.unwritten, FAULT.unwritten]);

  engine.write(indices, Uint32Array.of(2, 1, 0));
  program.run(place(engine, [9]), true);
  expect(faultsByRow(out)).toEqual([FAULT.count, FAULT.count, FAULT.count]);
  expect(read(engine, status)).toEqual([FAULT.unwritten]);
});

test("a step uses the count that an earlier step wrote", async () => {
  const engine = await engineFor(1);
  const [values, flags, kept] = [place(engine, [5, 6, 7, 8]), place(engine, [0, 1, 0, 1]), place(engine, [0])];
  const [out, target] = [place(engine, [1, 1, 1, 1]), place(engine, [9, 9, 9, 9], kept)];
  const steps = [
    { kind: "compact", values, flags, out, kept },
    { kind: "copy", source: { ...out, count: kept }, target },
  ] as const;
  engine.prepare(steps, { capacity: 4, reads: [values, flags], writes: [target] }).run(undefined, true);
  expect(read(engine, target)).toEqual([6, 8, 9, 9]);
});
