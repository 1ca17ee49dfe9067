import { ComputeError, FAULT, traceMap } from "@samebits/core";
import { describe, expect, test } from "vitest";

const floats = new Float32Array(6);
const words = new Uint32Array(6);
const tables = { table: new Float32Array(4) };

const opsOf = (trace) => trace.expression.nodes.map(({ op }) => op);

function chain(x, length, step = (value) => value.add(1)) {
  let value = x;
  for (let i = 0; i < length; i++) value = step(value);
  return value;
}

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(ComputeError);
    expect(error.code).toBe("INVALID_ARGUMENT");
    return error.message;
  }
  return "no refusal";
}

describe("an expression", () => {
  test("is the same for calls that differ only in numbers, names and lengths", () => {
    const first = traceMap({ a: floats }, ({ a }, { t }, i) => ({ p: a.mul(2).add(2).add(t.at(0)).add(t.at(i)) }), {
      t: floats,
    });
    const second = traceMap(
      { b: floats.subarray(1) },
      ({ b }, { u }, i) => ({ q: b.mul(0).add(1).add(u.at(3)).add(u.at(i)) }),
      {
        u: tables.table,
      },
    );
    expect(second.expression).toBe(first.expression);
    expect(second.constants).not.toEqual(first.constants);
  });

  test("has none of a user's names or numbers", () => {
    const { expression } = traceMap(
      { secret: words },
      ({ secret }, { hidden }) => ({ covert: secret.add(987654).xor(hidden.at(4321)) }),
      {
        hidden: new Uint32Array(5432),
      },
    );
    const text = JSON.stringify(expression, (_, value) => (typeof value === "bigint" ? String(value) : value));
    expect(text).not.toMatch(/secret|hidden|covert|987654|4321|543[12]/);
  });

  test("has its own key for each difference that matters", () => {
    const record = (width) => ({ array: floats, width });
    const traces = [
      traceMap(floats, (x) => x),
      traceMap(words, (x) => x),
      traceMap(new Uint8Array(6), (x) => x),
      traceMap(record(2), ([x]) => x),
      traceMap(record(3), ([x]) => x),
      traceMap(record(3), ([, y]) => y),
      traceMap(record(3), ([x, y]) => [x, y]),
      traceMap(record(3), ([x, y]) => ({ x, y })),
      traceMap(record(3), ([x, y]) => x.sub(y)),
      traceMap(record(3), ([x, y]) => y.sub(x)),
      traceMap(6, (i) => i.to(Uint8Array)),
      traceMap(6, (i) => i.to(Uint8Array).to(Uint16Array)),
      traceMap(6, (i, { t }) => t.at(i), { t: words }),
      traceMap(6, (i, { t }) => t.at(i), { t: new Uint16Array(6) }),
    ];
    expect(new Set(traces.map(({ expression }) => expression.key)).size).toBe(traces.length);
  });

  test("keeps its key after it has been forgotten", () => {
    const trace = () => traceMap(floats, (x) => x.sqrt()).expression;
    const before = trace();
    for (let length = 9000; trace() === before; length++) {
      expect(length).toBeLessThan(9020);
      traceMap(floats, (x) => chain(x, length));
    }
    expect(trace()).toEqual(before);
  });

  test("shares common parts", () => {
    const squares = traceMap(floats, (x, { table }, i) => x.mul(table.at(i)).lt(x.mul(table.at(i))), tables);
    expect(opsOf(squares).filter((op) => op === "mul" || op === "lookup")).toEqual(["lookup", "mul"]);
    const [one, both] = [(x) => x.sin(), (x) => [x.sin(), x.cos()]].map((fn) => opsOf(traceMap(floats, fn)).length);
    expect(both).toBeLessThan(one + 15);
  });

  test("drops what no output needs, with its faults, inputs and tables", () => {
    const fn = ({ a, b }, { table }, i) => {
      table.at(i.div(b)).add(a).exp();
      return b;
    };
    const trace = traceMap({ a: floats, b: words }, fn, tables);
    expect(opsOf(trace)).toEqual(["input"]);
    expect(trace.inputs.map(({ array }) => array)).toEqual([words]);
    expect([trace.tables, trace.expression.faults]).toEqual([[], []]);
  });

  test("has one condition for each kind of fault, and none for a number within a table", () => {
    const trace = traceMap(words, (x, { t }, i) => [t.at(x).div(i), t.at(i).mod(x)], { t: words });
    expect(trace.expression.faults.map(({ fault }) => fault)).toEqual([FAULT.table, FAULT.division]);
    expect(traceMap(floats, (x, { table }) => x.div(table.at(3)), tables).expression.faults).toEqual([]);
  });

  test("makes a NaN canonical once, at the end of a chain", () => {
    const ops = opsOf(traceMap(floats, (x) => chain(x, 5, (y) => y.lt(0).select(y.mul(y), 1).sqrt())));
    expect(ops.indexOf("canonical")).toBe(ops.length - 1);
  });

  test("marks what is the same in every row", () => {
    const { nodes } = traceMap(floats, (x, { table }) => table.at(1).mul(2).lt(x), tables).expression;
    expect(nodes.filter(({ uniform }) => !uniform).map(({ op }) => op)).toEqual(["input", "lt", "convert"]);
  });

  test.each(["exp", "log", "sin", "cos"])("for %s has nothing of 64 bits", (method) => {
    const { nodes } = traceMap(floats, (x) => x[method]()).expression;
    expect(nodes.filter(({ type }) => type.endsWith("64"))).toEqual([]);
  });
});

describe("limits", () => {
  test("10,000 operations in one chain are taken, and one more is not", () => {
    expect(opsOf(traceMap(words, (x) => chain(x, 10_000))).length).toBe(20_001);
    expect(refusalOf(() => traceMap(words, (x) => chain(x, 10_001)))).toMatch(/more than 10000 operations.*split/);
    expect(refusalOf(() => traceMap(floats, (x) => chain(x, 201, (y) => y.sin())))).toMatch(/count as 50/);
  });

  test("a function that would never end is stopped", () => {
    expect(refusalOf(() => traceMap(words, (x) => chain(x, Infinity)))).toMatch(/more than 10000 operations/);
  });

  test("a value that is used twice at every level is visited once", () => {
    expect(opsOf(traceMap(words, (x) => chain(x, 500, (y) => y.add(y)))).length).toBe(501);
  });

  test("operations that take too many instructions are refused", () => {
    const costly = (x) => chain(x, 4999, (y) => y.fromHalf().to(Int8Array));
    expect(refusalOf(() => traceMap(words, costly))).toMatch(/more than 60000 instructions/);
  });
});

test("a record has as many rows as fit, and its last stride may be cut", () => {
  const rowsOf = (length, record) => traceMap({ array: new Float32Array(length), ...record }, (row) => row).rows;
  expect([0, 3, 4, 7, 8].map((length) => rowsOf(length, { width: 3, stride: 4 }))).toEqual([0, 1, 1, 2, 2]);
  expect([0, 8, 16].map((length) => rowsOf(length, { width: 3, stride: 8, offset: 4 }))).toEqual([0, 1, 2]);
});

test("inputs may be named like a record's fields", () => {
  expect(traceMap({ array: words, width: words }, ({ array, width }) => array.mul(width)).inputs.length).toBe(2);
});

test("a function's own error passes through, and its Values end with it", () => {
  const kept = [];
  const fn = (x) => {
    kept.push(x);
    throw new RangeError("mine");
  };
  expect(() => traceMap(floats, fn)).toThrow(RangeError);
  expect(refusalOf(() => kept[0].add(1))).toMatch(/another call/);
});

describe("a mistake is refused with its mend:", () => {
  const kept = {};
  traceMap(floats, (value, { table }) => Object.assign(kept, { value, table }).value, tables);
  const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`a${i}`, value]));

  test.each([
    [
      "mixed types",
      (x, _, i) => x.add(i),
      "add: got f32 and u32, expected one type; convert the u32, as in x.to(Float32Array)",
    ],
    ["mixed types in a select", (x, _, i) => x.lt(0).select(i, x), "x.to(Uint32Array)"],
    ["a number as a condition", (x, _, i) => x.lt(0).and(i), "x.ne(0)"],
    ["a select on a number", (x) => x.select(1, 2), "x.ne(0).select(a, b)"],
    ["arithmetic on a bool", (x) => x.lt(0).add(1), "x.to(Uint32Array)"],
    ["an operator", (x) => x + x, "a.add(b)"],
    ["a comparison operator", (x) => x < 1, "a.lt(b)"],
    ["a function of Math", (x) => Math.sqrt(x), "a.sqrt()"],
    ["brackets on a table", (x, { table }) => x.add(table[0]), "table.at(i)"],
    ["a Value in brackets", (x, _, i) => x.add(floats[i]), "table.at(i)"],
    ["a whole table as an operand", (x, { table }) => x.add(table), "table.at(i)"],
    ["a table taken apart", (x, { table: [first] }) => x.add(first), "table.at(0)"],
    ["a float index", (x, { table }) => table.at(x), "x.to(Int32Array)"],
    ["a negative index", (_, { table }) => table.at(-1), "from 0"],
    ["a Value taken apart", ([x]) => x, "{ array, width }"],
    ["a fraction with an integer", (_, __, i) => i.mul(0.5), "x.to(Float32Array)"],
    ["a negative number with a u32", (_, __, i) => i.add(-1), "that u32 holds"],
    ["2^32 with a u32", (_, __, i) => i.add(2 ** 32), "x.to(BigInt64Array)"],
    ["2^63 with an i64", (_, __, i) => i.to(BigInt64Array).add(2n ** 63n), "x.to(BigUint64Array)"],
    ["2^64 with an i64", (_, __, i) => i.to(BigInt64Array).add(2 ** 64), "x.to(Float64Array)"],
    ["a boolean with a number", (x) => x.add(true), "such as 1"],
    ["a Value in brackets as the result", (_, __, i) => floats[i], "table.at(i)"],
    ["text as an operand", (x) => x.add("1"), "a Value, a number or a bigint"],
    ["an operand too many", (x) => x.min(1, 2), "min's number of arguments: got 2, expected 1"],
    ["an operand too few", (x) => x.clamp(1), "expected 2"],
    ["the root of an integer", (_, __, i) => i.sqrt(), "x.to(Float32Array)"],
    ["the sine of an f64", (x) => x.to(Float64Array).sin(), "x.to(Float32Array)"],
    ["the bits of a float", (x) => x.and(1), "x.bitsAs(Uint32Array)"],
    ["bits of another size", (x) => x.bitsAs(Float64Array), "x.to(Float64Array)"],
    ["a type's name", (x) => x.to("u32"), "such as Uint32Array"],
    ["a kept Value as the receiver", (x) => kept.value.add(x), "pass its array in"],
    ["a kept Value as an operand", (x) => x.add(kept.value), "pass its array in"],
    ["a kept Value as the result", () => kept.value, "pass its array in"],
    ["a kept table", () => kept.table.at(0), "pass its array in"],
    ["a Value of an enclosing call", (x) => traceMap(floats, (y) => y.add(x)), "another call"],
    ["nothing returned", () => {}, "add return"],
    ["a number returned", () => 1, "x.constant(1)"],
    ["an async function", async (x) => (await x).add(1), "remove async"],
    ["an empty tuple", () => [], "a Value or a tuple"],
    ["an empty object", () => ({}), "Values in it"],
    ["a nested object", (x) => ({ a: { x } }), "fn's result.a"],
    ["a field that a resident result needs", (x) => ({ dispose: x }), "another name"],
    ["a tuple of mixed types", (x, _, i) => [x, i], "or return an object"],
    ["a number too large for a narrow tuple", (x) => [x.to(Uint8Array), 256], "that u8 holds"],
    ["too long a tuple", (x) => Array(1025).fill(x), "at most 1024"],
    ["too many elements in all", (x) => many(2, Array(513).fill(x)), "at most 1024"],
    ["too many arrays", (x) => many(255, x), "use records and tuples"],
  ])("%s", (_, fn, mend) => {
    expect(refusalOf(() => traceMap(floats, fn, tables))).toContain(mend);
  });

  test.each([
    ["a plain array", [1, 2], "input: got Array of length 2, expected a typed or resident"],
    ["a fraction of rows", 1.5, "input: got 1.5"],
    ["no inputs", {}, "a number of rows"],
    [
      "inputs of different lengths",
      { a: floats, b: tables.table },
      "input.b: got 4 rows, expected 6 like input.a; or pass it in tables",
    ],
    ["a record without a width", { array: floats, stride: 3 }, "input.width"],
    ["a record with an unknown field", { array: floats, width: 3, step: 3 }, '"step"'],
    ["a stride below the width", { p: { array: floats, width: 3, stride: 2 } }, "input.p.stride"],
    ["an offset past the end", { array: floats, width: 3, offset: 7 }, "input.offset"],
    ["a cut row", { array: floats, width: 4 }, "the last has 2 of its 4 elements"],
    ["too wide a row", many(2, { array: new Uint8Array(513), width: 513 }), "at most 1024"],
  ])("%s as the input", (_, input, mend) => {
    expect(refusalOf(() => traceMap(input, (_, __, i) => i))).toContain(mend);
  });

  test("a function or tables of the wrong kind", () => {
    expect(refusalOf(() => traceMap(floats, "x => x"))).toContain("(x) => x.mul(2)");
    expect(refusalOf(() => traceMap(floats, (x) => x, floats))).toContain("{ view }");
    expect(refusalOf(() => traceMap(floats, (x) => x, { view: [1] }))).toContain("tables.view");
  });
});
