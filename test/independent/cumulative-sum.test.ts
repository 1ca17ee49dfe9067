// ONNX's CumSum, which scans along one axis, perhaps exclusively or backwards. The cases are those of its test suite.
import { createWasm } from "samebits/wasm";
import { expect, test } from "vitest";

const compute = await createWasm({ threads: 1 });

/** Puts each line along the axis into a segment of its own, scans, and puts the results back. */
async function cumulativeSum(values, shape, { axis = 0, exclusive = false, reverse = false }) {
  const length = shape.at(axis);
  const step = shape.slice(axis).reduce((a, b) => a * b) / length;
  const places = await compute.map(values.length, (i) => {
    const line = i.div(length);
    const along = reverse ? i.constant(length - 1).sub(i.mod(length)) : i.mod(length);
    return line.div(step).mul(length).add(along).mul(step).add(line.mod(step));
  });
  const segments = await compute.map(values.length / length + 1, (i) => i.mul(length));
  const sums = await compute.scan(await compute.gather(values, places), { segments, inclusive: !exclusive });
  return compute.scatter(sums.values, places, { length: values.length });
}

test.each([
  ["1d", Float64Array, [5], {}, [1, 3, 6, 10, 15]],
  ["1d_exclusive", Float64Array, [5], { exclusive: true }, [0, 1, 3, 6, 10]],
  ["1d_reverse", Float64Array, [5], { reverse: true }, [15, 14, 12, 9, 5]],
  ["1d_reverse_exclusive", Float64Array, [5], { reverse: true, exclusive: true }, [14, 12, 9, 5, 0]],
  ["2d_axis_0", Float64Array, [2, 3], {}, [1, 2, 3, 5, 7, 9]],
  ["2d_axis_1", Float64Array, [2, 3], { axis: 1 }, [1, 3, 6, 4, 9, 15]],
  ["2d_negative_axis", Float64Array, [2, 3], { axis: -1 }, [1, 3, 6, 4, 9, 15]],
  ["2d_int32", Int32Array, [2, 3], {}, [1, 2, 3, 5, 7, 9]],
  ["1d_int32_exclusive", Int32Array, [5], { exclusive: true }, [0, 1, 3, 6, 10]],
])("CumSum %s", async (_, type, shape, options, sums) => {
  const values = type.from(sums, (_, i) => i + 1);
  expect(await cumulativeSum(values, shape, options)).toEqual(type.from(sums));
});
