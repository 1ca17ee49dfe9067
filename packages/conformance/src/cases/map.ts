// Each distinct function is a pipeline, so cases share functions, and a function has many outputs.
import { invalid, type NumberType, type TypedArray } from "@samebits/core";
import { type Constructor, floatsOf, iota } from "../arrays.ts";
import type { Arguments } from "../call.ts";
import type { Random } from "../random.ts";
import { type Case, CaseList, FEW, MILLIONS, SEVERAL_TILES, THREADED, type Tier, type Typical } from "./case.ts";
import {
  ALL_ARRAYS,
  changed,
  countsUpTo,
  floatsWithExponents,
  noise,
  ordinaryFloats,
  words,
  wordsBelow,
} from "./data.ts";
import { isFloat, NUMBER_TYPES, revealingRows, specialRows } from "./map-data.ts";
import {
  type AnyValue,
  COMPARISONS,
  ELEMENTARY,
  EXPRESSIONS_PER_FUNCTION,
  methodsOf,
  randomCall,
} from "./map-random.ts";

type Named = Record<string, AnyValue>;
type List = CaseList<"map">;

const ARRAY_TYPES = [...ALL_ARRAYS, Uint8ClampedArray];

function everyMethod(type: NumberType): (row: AnyValue[]) => object {
  return ([a, b, c]) => {
    const values = methodsOf(type).map(([method, operands]) => a[method](...[b, c].slice(0, operands)));
    const flags = COMPARISONS.map((method) => a[method](b));
    const [less, other] = [a.lt(b), b.le(c)];
    flags.push(less.and(other), less.or(other), less.not(), less.select(other, a.eq(c)));
    // A select keeps the bits of a NaN that it is given, even when the other side is worked out.
    values.push(less.select(a, b), other.select(c, a.mul(b).add(c)), a.add(b).add(c));
    if (isFloat(type)) flags.push(a.isNaN());
    else values.push(...["div", "mod"].map((method) => b.eq(0).select(c, a[method](b))));
    return { values, flags };
  };
}

/** Gives the bits of each result, so that two outputs hold them all. */
function everyConversion([a]: AnyValue[]): object {
  const to = (types: Constructor[], bits: Constructor): AnyValue[] => types.map((type) => a.to(type).bitsAs(bits));
  const short = to(
    ARRAY_TYPES.filter((type) => type.BYTES_PER_ELEMENT < 8),
    Uint32Array,
  );
  return { short, long: to([BigUint64Array, BigInt64Array, Float64Array], BigUint64Array) };
}

function addMethods(list: List): void {
  for (const type of NUMBER_TYPES) {
    const rows = (random: Random): { array: TypedArray; width: number } => ({
      array: specialRows(random, type, FEW),
      width: 3,
    });
    list.add(
      `every method of ${type}`,
      (random) => [rows(random), everyMethod(type), {}],
      isFloat(type) ? "quick" : "standard",
    );
    list.add(`every conversion of ${type}`, (random) => [rows(random), everyConversion, {}]);
  }
  const elementary = (x: AnyValue): AnyValue[] => ELEMENTARY.map((method) => x[method]());
  list.add("exp, log, sin and cos of every size", (random) => [revealingRows(random, "f32", 2 * FEW), elementary, {}]);
  list.add("exp, log, sin and cos below 128", (random) => [floatsWithExponents(random, FEW, 124, 133), elementary, {}]);
  list.add("every f16", () => [Uint16Array.from(iota(2 ** 16)), (x: AnyValue) => x.fromHalf(), {}]);
}

function depths(random: Random, rows: number, count?: number): Arguments["map"] {
  const near = random.fraction();
  const fn = ([x, y, z]: AnyValue[], { view }: Named, index: AnyValue): object => {
    const depth = x
      .mul(view.at(0))
      .add(y.mul(view.at(1)))
      .add(z.mul(view.at(2)))
      .add(view.at(3));
    return { depth, visible: depth.gt(near), ids: [index, index.mul(3)] };
  };
  const tables = { view: ordinaryFloats(random, 4) };
  return [
    { array: ordinaryFloats(random, 3 * rows), width: 3 },
    fn,
    count === undefined ? { tables } : { tables, count },
  ];
}

function addShapes(list: List): void {
  list.sweep("depths", depths);
  list.sizes("depths", [THREADED, MILLIONS], depths);
  for (const count of countsUpTo(SEVERAL_TILES)) {
    list.add(`depths, count ${count}`, (random) => depths(random, SEVERAL_TILES, count));
  }
  list.essential("depths with a count", (random) => depths(random, FEW, 333));
  for (const rows of [0, FEW])
    list.add(`${rows} rows and no input`, () => [rows, (i: AnyValue) => i.mul(i), {}], "quick");

  list.add("every array type, in and out", (random) => {
    const input = Object.fromEntries(ARRAY_TYPES.map((type) => [type.name, noise(random, type, FEW)]));
    const fn = (row: Named): object =>
      Object.fromEntries(ARRAY_TYPES.map((type) => [type.name, row[type.name].to(type)]));
    return [input, fn, { count: FEW - 2 }];
  });
  list.add("tables of every array type", (random) => {
    const tables = Object.fromEntries(ARRAY_TYPES.map((type) => [type.name, noise(random, type, 99)]));
    const fn = (i: AnyValue, standIns: Named): object => {
      const read = (type: Constructor): AnyValue => standIns[type.name].at(i);
      const widened = (type: Constructor): AnyValue =>
        type.BYTES_PER_ELEMENT === 8 ? read(type) : read(type).bitsAs(Uint32Array).to(BigUint64Array);
      return ARRAY_TYPES.map((type) => widened(type).bitsAs(BigUint64Array));
    };
    return [wordsBelow(random, FEW, 99), fn, { tables }];
  });
  list.essential("records that share an array, and narrow ones", (random) => {
    const particles = ordinaryFloats(random, 8 * FEW - 1);
    const input = {
      position: { array: particles, width: 3, stride: 8 },
      velocity: { array: particles, width: 3, stride: 8, offset: 4 },
      colour: { array: noise(random, Uint8Array, 5 * FEW), width: 3, stride: 5, offset: 2 },
      time: { array: revealingRows(random, "f64", FEW, 3), width: 1, stride: 3, offset: 1 },
    };
    const fn = ({ position, velocity, colour, time }: Record<string, AnyValue[]>): object => ({
      moved: [...position.map((x, axis) => x.add(velocity[axis].mul(1 / 60))), 1],
      tint: colour.map((x) => x.mul(300).to(Uint16Array)),
      time,
    });
    return [input, fn, { count: FEW - 1 }];
  });
  list.add("a wide record, reversed", (random) => [
    { array: noise(random, Int16Array, 19 * 67), width: 19 },
    (row: AnyValue[]) => row.map((_, i) => row[18 - i].to(Int8Array)),
    {},
  ]);
  for (const [steps, tier] of [
    [300, "standard"],
    [3333, "large"],
  ] as const) {
    const chain = (x: AnyValue): AnyValue =>
      iota(steps).reduce(
        (sum, i) =>
          sum
            .mul(0.99)
            .add(x)
            .sub(i % 7),
        x,
      );
    list.add(`a chain of ${3 * steps} operations`, (random) => [revealingRows(random, "f32", 347), chain, {}], tier);
  }
}

/** A fault is discarded in a row whose `keep` is 0, and in any row whose index is 1000. */
function faulty(change: { index?: number; divisor?: number; keep?: number; count?: number }): Arguments["map"] {
  const { index = 1, divisor = 1, keep = 1, count = FEW } = change;
  const ones = new Int32Array(FEW).fill(1);
  const [i, d, k] = [index, divisor, keep].map((value) => changed(ones, FEW - 1, value));
  const fn = (row: Named, { table }: Named): AnyValue => {
    const entry = row.i.eq(1000).select(7, table.at(row.i));
    // Faults are kept by a condition, and by arithmetic that does not need the value.
    const value = entry.mul(0).lt(5).select(row.i.div(row.d), 0);
    return row.k.ne(0).select(value, -1);
  };
  return [{ i, d, k }, fn, { tables: { table: Int32Array.of(5, 6, 7) }, count }];
}

function addFaults(list: List): void {
  list.faults("an index at a table's length", () => faulty({ index: 3 }));
  list.faults("a negative index", () => faulty({ index: -1 }));
  list.faults("a division by zero", () => faulty({ divisor: 0 }));
  list.add("a table's last index", () => faulty({ index: 2 }));
  list.add("a fault that an inner select discards", () => faulty({ index: 1000 }));
  list.essential("faults that an outer select discards", () => faulty({ index: -(2 ** 31), divisor: 0, keep: 0 }));
  list.essential("faults beyond the count", () => faulty({ index: 3, divisor: 0, count: FEW - 1 }));

  const long = (x: AnyValue, { table }: Named): AnyValue => table.at(x).mod(x);
  const table = BigInt64Array.of(5n, 6n);
  list.faults("a 64-bit index whose low half is in range", () => [
    BigInt64Array.of(2n ** 32n + 1n),
    long,
    { tables: { table } },
  ]);
  list.faults("a 64-bit remainder by zero", () => [BigInt64Array.of(1n, 0n), long, { tables: { table } }]);

  const fromEmpty = (x: AnyValue, { empty, one }: Named): AnyValue =>
    x.eq(1).select(empty.at(0), x.eq(2).select(one.at(1), x));
  const tables = { empty: new Uint32Array(), one: Uint32Array.of(9) };
  list.add("discarded reads of an empty table, and at a number out of range", () => [
    words(9, (i) => 3 * i),
    fromEmpty,
    { tables },
  ]);
  list.add("no rows to fault", () => [new Uint32Array(), fromEmpty, { tables }]);
  list.faults("a read of an empty table", () => [Uint32Array.of(0, 1), fromEmpty, { tables }]);
  list.faults("a number out of a table's range", () => [Uint32Array.of(0, 2), fromEmpty, { tables }]);

  const floats = floatsOf(iota(8));
  const same = (x: AnyValue): AnyValue => x;
  list.refuses({
    "mixed types": [floats, (x: AnyValue, _: Named, index: AnyValue) => x.add(index), {}],
    "a number that the type cannot hold": [iota(8), (x: AnyValue) => x.add(0.5), {}],
    "a function that returns nothing": [floats, () => {}, {}],
    "inputs of different lengths": [{ a: floats, b: iota(7) }, ({ a }: Named) => a, {}],
    "a record whose last row is cut": [{ array: floats, width: 3 }, same, {}],
    "a count above the rows": [floats, same, { count: 9 }],
  });
}

const RANDOM_EXPRESSIONS: Record<Tier, number> = { quick: 10, standard: 40, large: 500 };

/** `expressions` is how many random ones there are, in place of the tier's own number. */
export function mapCases(tier: Tier, expressions: number = RANDOM_EXPRESSIONS[tier]): Case[] {
  if (!Number.isInteger(expressions) || expressions < 0)
    throw invalid("expressions", expressions, "an integer from 0 on");
  const list = new CaseList("map");
  addMethods(list);
  addShapes(list);
  addFaults(list);
  for (let n = 0; n * EXPRESSIONS_PER_FUNCTION < expressions; n++) {
    list.add(`random function ${n}`, (random) => randomCall(random, n), tier);
  }
  return list.cases;
}

export const typicalMap: Typical<"map"> = (random, n) => depths(random, Math.ceil(n / 3));
