// The reference interprets what `core` traces, so here both are held to plain JavaScript that knows neither of them.
import { noise, Random, referenceBackend, specialRows } from "@samebits/conformance";
import { describe, expect, test } from "vitest";
import { expectSameBits } from "../support/expect.ts";

const map = (input, fn, options = {}) => referenceBackend.map(input, fn, options);

const INTEGERS = { u32: Uint32Array, i32: Int32Array, u64: BigUint64Array, i64: BigInt64Array };
const FLOATS = { f32: Float32Array, f64: Float64Array };
const NARROW = [Uint8Array, Uint8ClampedArray, Int8Array, Uint16Array, Int16Array];

const bitsOf = (floats) => new (floats.BYTES_PER_ELEMENT === 4 ? Uint32Array : BigUint64Array)(floats.buffer);

/** Stores numbers, bigints or booleans. A NaN becomes the one that arithmetic must make. */
function arrayOf(type, values) {
  const array = type.from(values, type.name.startsWith("Big") ? BigInt : Number);
  for (const [i, value] of values.entries()) {
    if (Number.isNaN(value)) bitsOf(array)[i] = type === Float32Array ? 0x7fc00000 : 0x7ff8000000000000n;
  }
  return array;
}

function rowsOf(type) {
  const array = specialRows(new Random(1, type), type, 640);
  const rows = Array.from({ length: array.length / 3 }, (_, i) => [...array.subarray(3 * i, 3 * i + 3)]);
  return { input: { array, width: 3 }, rows };
}

/** Each answer takes as many parameters as its method has operands, the receiver included. */
async function expectMethods(input, rows, answers, type) {
  for (const [method, answer] of Object.entries(answers)) {
    const got = await map(input, ([a, ...others]) => a[method](...others.slice(0, answer.length - 1)));
    expectSameBits(
      got,
      arrayOf(
        type,
        rows.map((row) => answer(...row)),
      ),
      method,
    );
  }
}

const COMPARISONS = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

function saturated(value, type) {
  const size = 1n << BigInt(8 * type.BYTES_PER_ELEMENT);
  const [least, greatest] = type.name.includes("Uint") ? [0n, size - 1n] : [-size / 2n, size / 2n - 1n];
  if (Number.isNaN(value)) return 0n;
  if (value <= least) return least;
  if (value >= greatest) return greatest;
  return typeof value === "bigint" ? value : BigInt(Math.trunc(value));
}

/** Rounds in integers, because going through an f64 would round twice. */
function nearestF32(integer) {
  if (integer < 0n) return -nearestF32(-integer);
  const unit = 1n << BigInt(Math.max(integer.toString(2).length - 24, 0));
  const [quotient, twiceRest] = [integer / unit, 2n * (integer % unit)];
  const up = twiceRest > unit || (twiceRest === unit && quotient % 2n === 1n);
  return Number((quotient + BigInt(up)) * unit);
}

describe.each(Object.entries(INTEGERS))("%s", (name, type) => {
  const width = 8 * type.BYTES_PER_ELEMENT;
  const { input, rows: numbers } = rowsOf(name);
  const rows = numbers.map((row) => row.map(BigInt));
  const unsigned = (a) => BigInt.asUintN(width, a);
  const sorted = (...values) => values.sort((a, b) => Number(a - b));
  const least = (a, b) => sorted(a, b)[0];
  const greatest = (a, b) => sorted(a, b)[1];

  test("methods equal BigInt's, wrapped", async () => {
    await expectMethods(input, rows, COMPARISONS, Uint8Array);
    const answers = {
      add: (a, b) => unsigned(a + b),
      sub: (a, b) => unsigned(a - b),
      mul: (a, b) => unsigned(a * b),
      neg: (a) => -a,
      abs: (a) => (a < 0n ? -a : a),
      min: least,
      max: greatest,
      clamp: (a, low, high) => least(greatest(a, low), high),
      and: (a, b) => a & b,
      or: (a, b) => a | b,
      xor: (a, b) => a ^ b,
      not: (a) => ~a,
      shl: (a, b) => unsigned(a << (unsigned(b) % BigInt(width))),
      shr: (a, b) => a >> (unsigned(b) % BigInt(width)),
      clz: (a) => (a === 0n ? width : width - unsigned(a).toString(2).length),
      popcount: (a) => [...unsigned(a).toString(2)].filter((digit) => digit === "1").length,
    };
    await expectMethods(input, rows, answers, type);
    const divided = await map(input, ([a, b]) => [a.div(b), a.mod(b)].map((value) => b.eq(0).select(7, value)));
    expectSameBits(
      divided,
      arrayOf(
        type,
        rows.flatMap(([a, b]) => (b === 0n ? [7, 7] : [a / b, a % b])),
      ),
    );
  });

  test("conversions saturate, or round once", async () => {
    const converts = async (target, answer) =>
      expectSameBits(
        await map(input, ([a]) => a.to(target)),
        arrayOf(
          target,
          rows.map(([a]) => answer(a)),
        ),
        target.name,
      );
    for (const target of [...Object.values(INTEGERS), ...NARROW]) await converts(target, (a) => saturated(a, target));
    await converts(Float32Array, nearestF32);
    await converts(Float64Array, Number);
  });
});

describe.each(Object.entries(FLOATS))("%s", (name, type) => {
  const { input, rows } = rowsOf(name);
  const round = name === "f32" ? Math.fround : (x) => x;
  const numbers = (...values) => values.filter((value) => !Number.isNaN(value));

  test("methods equal JavaScript's", async () => {
    await expectMethods(input, rows, { ...COMPARISONS, isNaN: Number.isNaN }, Uint8Array);
    const answers = {
      add: (a, b) => a + b,
      sub: (a, b) => a - b,
      mul: (a, b) => a * b,
      div: (a, b) => a / b,
      neg: (a) => -a,
      abs: Math.abs,
      min: (a, b) => Math.min(...numbers(a, b)),
      max: (a, b) => Math.max(...numbers(a, b)),
      clamp: (a, low, high) => Math.min(...numbers(Math.max(...numbers(a, low)), high)),
      sqrt: Math.sqrt,
      floor: Math.floor,
      ceil: Math.ceil,
      trunc: Math.trunc,
    };
    await expectMethods(input, rows, answers, type);
  });

  test("each step of a formula rounds by itself", async () => {
    const got = await map(input, ([a, b, c]) => [a.mul(b).add(c), a.add(b).add(c), a.mul(0.1)]);
    expectSameBits(
      got,
      arrayOf(
        type,
        rows.flatMap(([a, b, c]) => [round(a * b) + c, round(a + b) + c, a * round(0.1)]),
      ),
    );
  });

  test("conversions truncate and saturate, or round", async () => {
    for (const target of [...Object.values(INTEGERS), ...NARROW]) {
      const expected = arrayOf(
        target,
        rows.map(([a]) => saturated(a, target)),
      );
      expectSameBits(await map(input, ([a]) => a.to(target)), expected, target.name);
    }
    const other = name === "f32" ? Float64Array : Float32Array;
    expectSameBits(
      await map(input, ([a]) => a.to(other)),
      arrayOf(
        other,
        rows.map(([a]) => a),
      ),
    );
  });

  test("a NaN keeps its bits where it is only moved, and has the one form where it is worked out", async () => {
    const { array } = input;
    const bits = bitsOf(array);
    const doubled = bitsOf(
      arrayOf(
        type,
        [...array].map((x) => x + x),
      ),
    );
    const fn = (x, { table }, i) => {
      const odd = i.and(1).eq(1);
      return {
        moved: table.at(i).to(type),
        asBits: x.bitsAs(bits.constructor),
        sumAsBits: x.add(x).to(type).bitsAs(bits.constructor),
        mixed: odd.select(x, x.add(x)),
        orNaN: odd.select(odd.select(x.add(x), x.neg()), Number.NaN),
      };
    };
    const [nan] = bitsOf(arrayOf(type, [Number.NaN]));
    expectSameBits(await map(array, fn, { tables: { table: array } }), {
      moved: array,
      asBits: bits,
      sumAsBits: doubled,
      mixed: new type(bits.map((kept, i) => (i % 2 ? kept : doubled[i])).buffer),
      orNaN: new type(doubled.map((sum, i) => (i % 2 ? sum : nan)).buffer),
    });
  });
});

test("booleans have JavaScript's truth tables, and convert to 0 and 1", async () => {
  const got = await map(4, (i) => {
    const [p, q] = [i.and(1).ne(0), i.ge(2)];
    return {
      table: [p.and(q), p.or(q), p.xor(q), p.not(), p.select(q, true), false],
      f64: p.to(Float64Array),
      i64: q.to(BigInt64Array),
    };
  });
  const rows = [
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ];
  expectSameBits(got, {
    table: arrayOf(
      Uint8Array,
      rows.flatMap(([p, q]) => [p && q, p || q, p !== q, !p, p ? q : true, false]),
    ),
    f64: Float64Array.of(0, 1, 0, 1),
    i64: BigInt64Array.of(0n, 0n, 1n, 1n),
  });
});

test("narrow elements widen by their sign, from inputs and from tables", async () => {
  for (const type of NARROW) {
    const table = noise(new Random(1), type, 99);
    const wide = (type.name.startsWith("Int") ? Int32Array : Uint32Array).from(table);
    const got = await map(table, (x, { table }, i) => ({ x, entry: table.at(i) }), { tables: { table } });
    expectSameBits(got, { x: wide, entry: wide }, type.name);
  }
});

test("a bigint becomes an f32 with one rounding", async () => {
  for (const value of [2n ** 62n + 2n ** 38n + 1n, 2n ** 62n + 2n ** 38n, -(2n ** 70n + 3n * 2n ** 46n - 1n), 5n]) {
    expectSameBits(await map(Float32Array.of(0), (x) => x.add(value)), Float32Array.of(nearestF32(value)));
  }
});

test("fromHalf reads every f16, whatever the bits above it", async () => {
  const halves = Array.from({ length: 2 ** 16 }, (_, bits) => {
    const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
    if (exponent === 31) return fraction ? Number.NaN : sign * Infinity;
    return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
  });
  expectSameBits(await map(2 ** 16, (i) => i.or(i.mul(77).shl(16)).fromHalf()), arrayOf(Float32Array, halves));
});

test.each(["exp", "log", "sin", "cos"])("%s is within 2 units in the last place", async (method) => {
  const random = new Random(1, method);
  const nearestToQuarterTurns = [16367173 * 2 ** 72, 16573937 * 2 ** -16, Math.PI, Math.PI / 2];
  const atLimits = [88.72283, 88.72284, -87.33655, -103.97208, -103.97209, 0.5, 0.49999997];
  const arguments_ = Float32Array.from([
    ...specialRows(random, "f32", 0).subarray(0, 300),
    ...nearestToQuarterTurns,
    ...atLimits,
    ...noise(random, Float32Array, 6000),
    ...Array.from({ length: 6000 }, () => 200 * (random.fraction() - 0.5) * random.fraction() ** 3),
  ]);
  const got = await map(arguments_, (x) => x[method]());
  const wrong = [...arguments_].filter((x, i) => {
    const exact = Math[method](x);
    if (Number.isNaN(exact)) return bitsOf(got)[i] !== 0x7fc00000;
    if (exact === 0 || !Number.isFinite(Math.fround(exact))) return !Object.is(got[i], Math.fround(exact));
    const unit = 2 ** Math.max(Math.floor(Math.log2(Math.abs(exact))) - 23, -149);
    return !(Math.abs(got[i] - exact) <= 2 * unit);
  });
  expect(wrong).toEqual([]);
});
