// What `map` promises beyond its results, which conformance checks.
import { ordinaryFloats, Random, referenceBackend as reference } from "@samebits/conformance";
import { expect, test } from "vitest";
import { onWasm } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { iota } from "../support/samples.ts";

/** Several pieces of a call on typed arrays, however many threads there are. */
const ROWS = 150_001;

onWasm((compute) => {
  test("pieces keep the index, the tables, the count and every kind of record", async () => {
    const particles = ordinaryFloats(new Random(1), 8 * ROWS + 2);
    const planes = iota(2 * ROWS);
    const input = {
      position: { array: particles, width: 2, stride: 8, offset: 3 },
      // It reaches into the next stride.
      velocity: { array: particles, width: 3, stride: 8, offset: 7 },
      second: { array: planes, width: 1, offset: ROWS },
      unread: new Float64Array(ROWS),
    };
    const fn = ({ position, velocity, second }, { table }, index) => ({
      floats: [position[1], velocity[2]],
      words: second[0].add(index).add(table.at(index.mod(table.length))),
    });
    const options = { tables: { table: iota(99) }, count: ROWS - 7 };
    expectSameBits(await compute().map(input, fn, options), await reference.map(input, fn, options));
    expectSameBits(await compute().map(8 * ROWS, (i) => i), iota(8 * ROWS));
  });

  test("a fault in the last piece leaves out as it was", async () => {
    const out = new Uint32Array(8 * ROWS).fill(7);
    const call = compute().map(out.length, (i) => i.div(i.sub(out.length - 1)), { out });
    await expect(call).rejects.toThrow(/divides an integer by zero/);
    expect(out.every((word) => word === 7)).toBe(true);
  });

  test("booleans and bytes mix in a tuple, and an output may be named like a method", async () => {
    const fn = (x) => ({ valueOf: [x.eq(1), 7], other: [x.to(Uint8Array), true] });
    const result = await compute().map(iota(2), fn, { out: { other: new Uint8Array(4) } });
    expect(Object.values(result).map(String)).toEqual(["0,7,1,7", "0,1,1,1"]);
  });

  test("records may share a resident array", async () => {
    using array = await compute().upload(iota(12));
    const input = { a: { array, width: 1, stride: 4 }, b: { array, width: 2, stride: 4, offset: 2 } };
    using sums = await compute().map(input, ({ a, b }, { array }) => a[0].add(b[1]).add(array.at(1)), {
      tables: { array },
    });
    expectSameBits(await sums.read(), Uint32Array.of(4, 12, 20));
  });

  test("a call on a number of rows is resident if it is prepared or has any resident array", async () => {
    using two = await compute().upload(Uint32Array.of(2));
    using byTable = await compute().map(3, (i, { two }) => i.mul(two.at(0)), { tables: { two } });
    using byCount = await compute().map(3, (i) => i.add(5), { count: two });
    using prepared = await compute().prepare.map(3, (i, { t }) => t.at(i), { tables: { t: Uint32Array.of(7, 8, 9) } });
    await prepared.run();
    const results = await Promise.all([byTable, byCount, prepared.result].map((array) => array.read()));
    expect(results.map(String)).toEqual(["0,2,4", "5,6,0", "7,8,9"]);
  });

  test("a fault in a table reaches the result", async () => {
    using indices = await compute().upload(Uint32Array.of(5));
    using faulty = await compute().gather(indices, indices);
    using result = await compute().map(1, (_, { faulty }) => faulty.at(0), { tables: { faulty } });
    expect(await codeOf(result.read())).toBe("INVALID_ARGUMENT");
  });

  test("arrays on the wrong side, or under out, are refused even if they are not read", async () => {
    const typed = iota(4);
    using resident = await compute().upload(typed);
    const index = (_, __, i) => i;
    const calls = [
      () => compute().map({ typed, resident }, index),
      () => compute().map(typed, index, { tables: { resident } }),
      () => compute().map(typed, index, { out: resident }),
      () => compute().map(typed, index, { out: typed }),
      () => compute().map(4, index, { tables: { typed }, out: typed }),
      () => compute().map(4, index, { tables: { resident }, out: typed }),
      () => compute().map(4, index, { out: new Int32Array(4) }),
      () => compute().map(4, (i) => ({ i }), { out: { j: typed } }),
      () => compute().prepare.map(typed, index),
      () => compute().prepare.map(4, index, { out: typed }),
    ];
    for (const call of calls) expect(await codeOf(call), String(call)).toBe("INVALID_ARGUMENT");
  });

  test("a function that detaches its own table is refused", async () => {
    const table = iota(4);
    const fn = (i, standIns) => {
      structuredClone(table, { transfer: [table.buffer] });
      return standIns.table.at(i);
    };
    await expect(compute().map(4, fn, { tables: { table } })).rejects.toThrow(/detached/);
  });
});
