// Sets a call up on a backend in one calling style, so that it can be checked or timed.
import {
  type CallDescription,
  type Compute,
  type Count,
  type Data,
  describeCall,
  OPERATIONS,
  type OperationName,
  type Prepared,
  type Resource,
  type TypedArray,
  type WasmCompute,
} from "@samebits/core";
import { isTypedArray } from "./arrays.ts";
import type { Backend, Tree } from "./backend.ts";
import {
  type Arguments,
  type Call,
  invoke,
  isQuery,
  isTreeCall,
  mapArrays,
  perform,
  readTree,
  treeFor,
} from "./call.ts";
import { firstDifference } from "./compare.ts";
import { expectedResult, type Fields, poisonFor, readResult, resultOf } from "./outputs.ts";
import { type Placement, poisonLike } from "./placement.ts";

/** Something that can be run again and again. */
export interface Trial {
  /** Does the work once, and returns a promise unless it is finished. */
  run(): unknown;
  /** The last run's output, as plain data. */
  output(): unknown;
  /** Given the result of a call on typed arrays, gives what `output` must be. By default they are the same. */
  expects?: ((result: never) => unknown) | undefined;
  dispose?(): void;
}

export interface BackendTrial extends Trial {
  readonly prepared: Prepared<unknown> | undefined;
  /** The arrays that it gave as `out`, all poison at first. */
  readonly out: Fields<Data>;
  /** The call's count, if a run can be given one. */
  readonly count: number | undefined;
  dispose(): void;
}

/** How a call is made. */
export interface Way {
  readonly through?: "sync" | "prepare";
  /** "all" adds the tables and the count to the data. */
  readonly resident?: "data" | "all";
  readonly out?: boolean;
}

export async function differenceFrom(expected: unknown, trial: Trial): Promise<string | undefined> {
  return firstDifference(trial.expects ? trial.expects(expected as never) : expected, await trial.output());
}

const optionsOf = ({ operation, args }: Call): Fields<unknown> =>
  (args[OPERATIONS[operation as OperationName].arity] ?? {}) as Fields<unknown>;

function withOptions(call: Call, extra: object): Call {
  if (Object.keys(extra).length === 0) return call;
  const { arity } = OPERATIONS[call.operation as OperationName];
  return { ...call, args: [...call.args.slice(0, arity), { ...optionsOf(call), ...extra }] };
}

/** A call on a tree describes that in plain data. This gives the call with the tree itself. */
async function withTree(backend: Backend, call: Call, way: Way, placement: Placement): Promise<Call> {
  if (isQuery(call)) return { ...call, args: [placement.own(await treeFor(backend, call)), ...call.args.slice(1)] };
  if (call.operation !== "refit") return call;
  const [nodes, layout, geometry] = call.args as Arguments["refit"];
  const nodesOn = way.resident && isTypedArray(nodes) ? (backend as Compute) : undefined;
  const placed = await mapArrays(nodes, (array, name) => placement.place(array, name, nodesOn, nodesOn !== undefined));
  const placedLayout = await mapArrays(layout, (array, name) => placement.place(array, name));
  return { ...call, args: [placement.own(await backend.loadBvh(placed, placedLayout)), geometry] };
}

function describe(call: Call): CallDescription {
  const description = describeCall(call.operation as OperationName, call.args);
  // Without `out`, a call on typed arrays makes its own room for the pairs.
  if (call.operation === "overlaps") description.outputs[0].rows = optionsOf(call).maxPairs as number;
  if (!isTreeCall(call)) return description;
  // A tree's other arrays stay inside it.
  return { ...description, outputs: description.outputs.filter(({ name }) => name === "nodes") };
}

function isResidentIn(way: Way, call: Call, description: CallDescription | undefined, array: TypedArray): boolean {
  const input = description?.inputs.find((input) => (input.array as TypedArray).buffer === array.buffer);
  if (!input || !way.resident) return false;
  // Resident rules hide the fan-out from the host, which must then be told its limit.
  const needsTypedTables = call.operation === "scatterMatches" && optionsOf(call).maxHits === undefined;
  return input.role === "data" || (way.resident === "all" && !needsTypedTables);
}

/** Resident if `compute` is given. A call on typed arrays has no `out` for a number. */
async function placeOut({ outputs }: CallDescription, placement: Placement, compute?: Compute): Promise<Fields<Data>> {
  const out: Fields<Data> = {};
  for (const output of outputs.filter(({ role }) => compute || role !== "scalar")) {
    out[output.name] = await placement.place(poisonFor(output), `out.${output.name}`, compute, true);
  }
  return out;
}

/** A tree of `count` primitives leaves the later nodes of its `out` as they were. */
function withPoisonAfter(count: number, tree: unknown): unknown {
  const { nodes } = tree as { nodes: Uint32Array };
  const expected = poisonLike(nodes);
  expected.set(nodes.subarray(0, 8 * Math.max(1, 2 * count - 1)));
  return { nodes: expected };
}

/** Everything that the trial holds is disposed with `placement`. */
export async function openTrial(backend: Backend, given: Call, way: Way, placement: Placement): Promise<BackendTrial> {
  const compute = backend as WasmCompute;
  const typed = await withTree(backend, given, way, placement);
  // A plain call on typed arrays needs no description, and may be one that core would refuse.
  const description = way.resident || way.out ? describe(typed) : undefined;
  const count = description?.capacity === undefined ? undefined : (optionsOf(typed).count as number | undefined);

  const args = await mapArrays(typed.args, (array, name) =>
    placement.place(array, name, isResidentIn(way, typed, description, array) ? compute : undefined),
  );
  const outOn = way.resident || isTreeCall(typed) ? compute : undefined;
  const out = description && way.out ? await placeOut(description, placement, outOn) : {};
  const options: { out?: unknown; count?: Count | undefined } = {};
  if (Object.keys(out).length > 0) options.out = resultOf(out);
  if (count !== undefined && way.resident === "all") {
    options.count = way.through === "prepare" ? undefined : await placement.placeCount(count, compute);
  }
  const call = withOptions({ ...typed, args }, options);

  let result: unknown;
  const output = (): unknown => {
    if (isTreeCall(call)) return readTree(result as Tree, given.args[1]);
    return description ? readResult(description.outputs, result, out) : result;
  };
  const expects = (typedResult: unknown): unknown => {
    if (call.operation === "buildBvh" && way.out && count !== undefined) return withPoisonAfter(count, typedResult);
    if (!description || isTreeCall(call)) return typedResult;
    return expectedResult(description.outputs, typedResult, way.resident !== undefined, way.out ? count : undefined);
  };
  const trial = { prepared: undefined, out, count, output, expects, dispose: () => placement.dispose() };

  if (way.through === "prepare") {
    const prepared = placement.own((await invoke(compute.prepare, call)) as Prepared<unknown>);
    result = prepared.result;
    return { ...trial, prepared, run: () => prepared.run({ count }) };
  }

  const makesResources = call.operation === "buildBvh" || (way.resident && !way.out && !isTreeCall(call));
  const keep = (latest: unknown): void => {
    if (makesResources) (result as Resource | undefined)?.dispose();
    result = latest;
  };
  placement.own({ dispose: () => keep(undefined) });
  // Bound once, so that a call of 100 ns is timed as a caller would write it.
  const target = way.through === "sync" ? compute.sync : backend;
  const method = Reflect.get(target, call.operation) as (...args: unknown[]) => Promise<unknown>;
  const makeCall = call.operation === "createHasher" ? () => perform(backend, call) : method.bind(target, ...call.args);
  return { ...trial, run: way.through === "sync" ? () => keep(makeCall()) : () => makeCall().then(keep) };
}
