// A backend that treats floats as a shader compiler may must not pass. Each fault is planted in the expression, which
// the reference then interprets.
import { failuresOf, interpret, runConformance } from "@samebits/conformance";
import { traceMap } from "@samebits/core";
import { describe, expect, test } from "vitest";

/** Gives each node to `rewrite`, which returns the position of what takes its place, or nothing to keep it. */
function backendThat(rewrite) {
  const map = async (input, fn, { tables, count }) => {
    const trace = traceMap(input, fn, tables);
    const nodes = [];
    const add = (op, type, args, bits = 0n) => nodes.push({ op, type, args, bits }) - 1;
    const moved = [];
    for (const original of trace.expression.nodes) {
      const node = { ...original, args: original.args.map((arg) => moved[arg]) };
      moved.push(rewrite(node, nodes, add) ?? nodes.push(node) - 1);
    }
    const outputs = trace.expression.outputs.map(({ columns }) => ({ columns: columns.map((node) => moved[node]) }));
    const faults = trace.expression.faults.map(({ condition }) => ({ condition: moved[condition] }));
    return interpret({ ...trace, expression: { nodes, outputs, faults } }, count);
  };
  return { map };
}

/** The rounding error of a product, by Dekker's method, which a fused step would have kept. */
function errorOfProduct(add, type, [a, b], product) {
  const [integer, mask] = type === "f32" ? ["u32", 0xfffff000n] : ["u64", 0xfffffffff8000000n];
  const halves = (x) => {
    const bits = add("and", integer, [add("bitcast", integer, [x]), add("literal", integer, [], mask)]);
    const high = add("bitcast", type, [bits]);
    return [high, add("sub", type, [x, high])];
  };
  const parts = halves(a).flatMap((x) => halves(b).map((y) => add("mul", type, [x, y])));
  return parts.reduce((sum, part) => add("add", type, [sum, part]), add("neg", type, [product]));
}

const FAULTS = {
  fuses: (planted) => (node, nodes, add) => {
    const { op, type, args } = node;
    if (op !== "add" || type !== planted || nodes[args[0]].op !== "mul") return undefined;
    const error = errorOfProduct(add, type, nodes[args[0]].args, args[0]);
    const sum = add("add", type, args);
    // Only an error that is an ordinary number counts, so that no infinity or zero gives the fault away.
    const isOrdinary = add("lt", "bool", [add("sub", type, [error, error]), add("abs", type, [error])]);
    return add("select", type, [isOrdinary, add("add", type, [sum, error]), sum]);
  },
  reorders: (planted) => (node, nodes, add) => {
    const { op, type, args } = node;
    if (op !== "add" || type !== planted || nodes[args[0]].op !== "add") return undefined;
    const [a, b] = nodes[args[0]].args;
    return add("add", type, [a, add("add", type, [b, args[1]])]);
  },
  flushes: (planted) => (node, _, add) => {
    const { op, type, args } = node;
    if (op !== "mul" || type !== planted) return undefined;
    const product = add(op, type, args);
    const leastNormal = add("literal", type, [], type === "f32" ? 1n << 23n : 1n << 52n);
    const isSubnormal = add("lt", "bool", [add("abs", type, [product]), leastNormal]);
    return add("select", type, [isSubnormal, add("mul", type, [product, add("literal", type, [])]), product]);
  },
};

/** For each type, the quick tier's case, and the first random functions that have that type alone. */
const CASES = {
  f32: [/^every method of f32$/, /^random function (0|8)$/],
  f64: [/^every method of f64$/, /^random function (2|10)$/],
};

function check(backend, pattern) {
  const filter = ({ name }) => pattern.test(name);
  return runConformance(backend, { operations: ["map"], tier: "quick", expressions: 110, filter });
}

describe.each(Object.entries(CASES))("a backend that in %s", (type, patterns) => {
  test.each(Object.keys(FAULTS))("%s fails the case of every method, and random expressions", async (fault) => {
    for (const pattern of patterns) {
      const [failure] = failuresOf(await check(backendThat(FAULTS[fault](type)), pattern));
      expect(failure, String(pattern)).toMatch(/result\.\w+\[\d+\]: expected/);
    }
  });

  test("changes nothing passes them", async () => {
    const sound = backendThat(() => undefined);
    for (const pattern of patterns) expect((await check(sound, pattern)).passed).toBe(true);
  });
});
