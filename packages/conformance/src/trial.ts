// Sets a call up on a backend, in one calling style, so that it can be repeated and its last output checked.
import type { Bvh, Compute, DeviceArray, Prepared, Resource, TypedArray, WasmCompute } from "@samebits/core";
import { bytesOf, isTypedArray } from "./arrays.ts";
import { type Arguments, type Call, invoke, mapArrays, readTree } from "./call.ts";

import { firstDifference } from "./compare.ts";

export async function differenceFrom(expected: unknown, trial: Trial): Promise<string | undefined> {
  return firstDifference(trial.expects ? trial.expects(expected as never) : expected, await trial.output());
}

/** "reused" is typed arrays with `out`. "resident" also has `out`, and waits until the device has finished. */
export type CallStyle = "typed" | "reused" | "sync" | "resident" | "prepared";

/** Something to time. */
export interface Trial {
  /** Does the work once, and returns a promise unless it is finished. */
  run(): unknown;
  /** The last run's output, in the shape that `perform` gives for the same call. */
  output(): unknown;
  expects?: ((result: never) => unknown) | undefined;
  dispose?(): void;
}

export interface BackendTrial extends Trial {
  /** In the style "prepared". */
  readonly prepared?: Prepared<unknown> | undefined;
  dispose(): void;
}

/** Typed tables let the host bound the fan-out of `scatterMatches`. The others describe a tree to load. */
const NEVER_RESIDENT = ["ranges", "ruleIds", "stringIds", "key", "roots", "index", "indirectBuffer"];
const NUMBER_FIELDS = ["total", "outside", "count"];

const isResident = (value: unknown): value is DeviceArray => typeof (value as DeviceArray)?.read === "function";
const isArray = (value: unknown): value is TypedArray | DeviceArray => isTypedArray(value) || isResident(value);

async function readResult({ operation, args }: Call, result: unknown): Promise<unknown> {
  if (operation === "refit" || operation === "buildBvh") return readTree(result as Bvh, args[1]);
  if (isResident(result)) {
    const elements = await result.read();
    return operation === "reduce" && !("segments" in (args[1] as object)) ? elements[0] : elements;
  }
  if (typeof result !== "object" || isTypedArray(result)) return result;
  const fields: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(result as object)) {
    if (isResident(value)) fields[name] = await value.read().then((a) => (NUMBER_FIELDS.includes(name) ? a[0] : a));
    else if (typeof value !== "function") fields[name] = value;
  }
  if (operation === "compact") fields.values = (fields.values as TypedArray).subarray(0, fields.count as number);
  return fields;
}

/** Gives a result's arrays as `out`, zeroed so that a later run which writes nothing is noticed. */
async function emptiedOutputs({ operation }: Call, result: unknown): Promise<unknown> {
  const fields = operation === "buildBvh" ? { nodes: (result as Bvh).nodes } : (result as object);
  const named = isArray(result) ? [] : Object.entries(fields).filter(([, value]) => isArray(value));
  for (const array of isArray(result) ? [result] : named.map(([, value]) => value as TypedArray | DeviceArray)) {
    if (isTypedArray(array)) bytesOf(array).fill(0);
    else await array.write(new globalThis[array.type](array.length));
  }
  return isArray(result) ? result : Object.fromEntries(named);
}

async function setUp(compute: Compute, call: Call, style: CallStyle, owned: Resource[]): Promise<Trial> {
  const { operation } = call;
  const own = <T>(resource: T): T => {
    if ((resource as Resource)?.dispose) owned.push(resource as Resource);
    return resource;
  };
  const resident = style === "resident" || style === "prepared";
  const place = (args: readonly unknown[]): Promise<unknown[]> =>
    mapArrays([...args], (array, name) =>
      resident && !NEVER_RESIDENT.includes(name) ? compute.upload(array).then(own) : array,
    );

  let args: unknown[];
  if (operation === "refit") {
    const [nodes, layout, geometry] = call.args as Arguments["refit"];
    args = [own(await compute.loadBvh(nodes as Uint32Array, layout as object)), ...(await place([geometry]))];
  } else {
    args = await place(call.args);
  }

  const queue = compute.info.backend === "webgpu" ? compute.device?.queue : undefined;
  const mayStillRun = queue && (resident || operation === "refit" || operation === "buildBvh");
  const finished = (work: unknown): unknown =>
    mayStillRun ? Promise.resolve(work).then(() => queue.onSubmittedWorkDone()) : work;

  if (style === "prepared") {
    const prepared = own((await invoke(compute.prepare, { operation, args })) as Prepared<unknown>);
    const trial = { prepared, run: () => finished(prepared.run()), output: () => readResult(call, prepared.result) };
    return trial;
  }

  if ((style === "resident" || style === "reused") && operation !== "refit") {
    const out = await emptiedOutputs(call, own(await invoke(compute, { operation, args })));
    args = operation === "buildBvh" ? [args[0], { out }] : args.with(-1, { ...(args.at(-1) as object), out });
  }
  // Bound once and without empty options, so that a call of 100 ns is timed as a caller would write it.
  const operations = style === "sync" ? (compute as WasmCompute).sync : compute;
  const given = Object.keys(args.at(-1) ?? {}).length === 0 ? args.slice(0, -1) : args;
  const makeCall = (Reflect.get(operations, operation) as (...args: unknown[]) => unknown).bind(operations, ...given);
  let latest: unknown;
  const keep = (result: unknown): void => {
    if (operation === "buildBvh") (latest as Bvh | undefined)?.dispose();
    latest = result;
  };
  owned.push({ dispose: () => keep(undefined) } as Resource);
  return {
    run: style === "sync" ? () => keep(makeCall()) : () => finished((makeCall() as Promise<unknown>).then(keep)),
    output: () => readResult(call, latest),
  };
}

export async function trialOf(compute: Compute, call: Call, style: CallStyle): Promise<BackendTrial> {
  const owned: Resource[] = [];
  const dispose = (): void => {
    for (const resource of owned.splice(0).reverse()) resource.dispose();
  };
  try {
    return { ...(await setUp(compute, call, style, owned)), dispose };
  } catch (error) {
    dispose();
    throw error;
  }
}
