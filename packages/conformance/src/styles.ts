// The ways to make one call. A third party's backend is called in the first; a `Compute` in all that it offers.
import type { Bvh, Compute, Count, Data, DeviceArray, Prepared, Resource, WasmCompute } from "@samebits/core";
import { isTypedArray } from "./arrays.ts";
import type { Backend } from "./backend.ts";
import { type Arguments, type Call, invoke, mapArrays, perform, readTree } from "./call.ts";
import { assertSame } from "./compare.ts";
import { countOf, expectedOutputs, namedOutputs, type Outputs, SOLE } from "./outputs.ts";
import { contentsOf, Placement, poisonLike } from "./placement.ts";

/**
 * - typed, sync: typed arrays in, new typed arrays out.
 * - views: typed arrays at odd offsets, into a poisoned `out`, with canaries on both sides.
 * - resident: whole resident arrays, with typed tables and new outputs.
 * - subarrays: like views, with everything resident, the tables and the count too.
 * - prepared, recorded: like subarrays, run twice: with a numeric and then a resident count.
 */
export type Style = "typed" | "sync" | "views" | "resident" | "subarrays" | "prepared" | "recorded";

/** A call with the result that it must give, which is undefined if it must be refused. */
export interface Trial {
  readonly call: Call;
  readonly expected: unknown;
  /** Varies the offsets of views. */
  readonly turn: number;
}

const TABLES = ["edges", "segments", "offsets", "ranges", "ruleIds", "stringIds"];
const RULES = TABLES.slice(3);
const NEVER_RESIDENT = ["key", "roots", "index", "indirectBuffer"];

const isTreeCall = ({ operation }: Call): boolean => operation === "refit" || operation === "buildBvh";
const optionsOf = (call: Call): Record<string, unknown> => call.args.at(-1) as Record<string, unknown>;

function withOptions(call: Call, extra: object): Call {
  if (call.operation === "buildBvh") return { ...call, args: [call.args[0], extra] };
  if (call.operation === "refit") return call;
  return { ...call, args: [...call.args.slice(0, -1), { ...optionsOf(call), ...extra }] };
}

/** The styles besides "typed" in which `backend` can make this call. */
export function otherStyles(backend: Backend, call: Call): Style[] {
  const { sync, upload, prepare, device, info } = backend as Partial<WasmCompute>;
  const onArrays = isTreeCall(call) || (isTypedArray(call.args[0]) && !optionsOf(call).encoding);
  if (!onArrays || !upload) return [];
  const styles: Style[] = ["views", "resident", "subarrays"];
  if (sync) styles.push("sync");
  if (prepare) styles.push("prepared");
  if (prepare && device && info?.backend === "webgpu") styles.push("recorded");
  return styles;
}

async function placeOut(trial: Trial, placement: Placement, compute?: Compute): Promise<Outputs<Data> | undefined> {
  const { call, expected } = trial;
  if (expected === undefined || call.operation === "refit" || (isTreeCall(call) && !compute)) return undefined;
  const out: Outputs<Data> = {};
  for (const [name, array] of Object.entries(expectedOutputs(call, expected, true))) {
    const isNumber = typeof namedOutputs(expected)[name] === "number";
    if (compute || !isNumber) out[name] = await placement.place(poisonLike(array), `out.${name}`, compute, true);
  }
  return Object.keys(out).length > 0 ? out : undefined;
}

const outOption = (out: Outputs<Data> | undefined): object => (out ? { out: out[SOLE] ?? out } : {});

async function readAll(outputs: Outputs<Data>): Promise<Outputs> {
  const contents: Outputs = {};
  for (const [name, data] of Object.entries(outputs)) {
    if (typeof data === "object") contents[name] = await contentsOf(data);
  }
  return contents;
}

async function checkTyped(backend: Backend, trial: Trial, style: Style, placement: Placement): Promise<unknown> {
  const { expected } = trial;
  const args = await mapArrays(trial.call.args, (array, name) => placement.place(array, name));
  const out = style === "views" ? await placeOut(trial, placement) : undefined;
  const call = out ? withOptions({ ...trial.call, args }, outOption(out)) : { ...trial.call, args };
  const result = await perform(backend, call, style === "sync" ? (backend as WasmCompute).sync : backend);
  if (expected === undefined) return result;
  if (!out) {
    assertSame(expected, result);
    return result;
  }
  const filled = expectedOutputs(trial.call, expected, true);
  const returned = namedOutputs(result);
  for (const [name, value] of Object.entries(namedOutputs(expected))) {
    // Compacted values are shorter than their `out`, whose rest is unspecified.
    const wanted = isTypedArray(value) ? filled[name].subarray(0, value.length) : value;
    assertSame(wanted, returned[name], `result.${name}`);
    if (isTypedArray(value)) assertSame(wanted, out[name].subarray(0, value.length), `out.${name}`);
  }
  return result;
}

/** The same call on resident arrays. For `refit` this loads the tree. */
async function makeResident(compute: Compute, call: Call, style: Style, placement: Placement): Promise<Call> {
  const typedNames = [...NEVER_RESIDENT];
  if (style === "resident") typedNames.push(...TABLES);
  // Resident rules hide the fan-out from the host.
  else if (call.operation === "scatterMatches" && optionsOf(call).maxHits === undefined) typedNames.push(...RULES);
  const args = await mapArrays(call.args, (array, name) => {
    const updatedInPlace = call.operation === "refit" && array === call.args[0];
    return placement.place(array, name, typedNames.includes(name) ? undefined : compute, updatedInPlace);
  });
  if (call.operation !== "refit") return { ...call, args };
  const [nodes, layout, geometry] = args as Arguments["refit"];
  return { ...call, args: [placement.own(await (compute as Backend).loadBvh(nodes, layout)), geometry] };
}

async function submit(
  compute: Compute,
  prepared: Prepared<unknown>,
  count: Count | undefined,
  inPass: boolean,
): Promise<void> {
  const device = compute.device as GPUDevice;
  device.pushErrorScope("validation");
  const encoder = device.createCommandEncoder();
  let error: Promise<GPUError | null>;
  try {
    const pass = inPass ? encoder.beginComputePass() : undefined;
    prepared.record(pass ?? encoder, { count });
    pass?.end();
    device.queue.submit([encoder.finish()]);
  } finally {
    error = device.popErrorScope();
  }
  const message = (await error)?.message;
  if (message) throw new Error(message);
}

async function checkResident(compute: Compute, trial: Trial, style: Style, placement: Placement): Promise<void> {
  const { expected } = trial;
  const call = await makeResident(compute, trial.call, style, placement);
  const out = style === "resident" ? undefined : await placeOut(trial, placement, compute);
  const count = countOf(trial.call);
  const residentCount = async (): Promise<Count | undefined> =>
    count === undefined ? undefined : ((await placement.place(Uint32Array.of(count), "count", compute)) as Count);
  const check = async (result: unknown): Promise<void> => {
    const actual = isTreeCall(call)
      ? await readTree(result as Bvh, trial.call.args[1])
      : await readAll(namedOutputs(result));
    if (expected === undefined) return;
    const wanted = expectedOutputs(trial.call, expected, out !== undefined);
    assertSame(wanted, actual);
    if (out) assertSame(wanted, await readAll(out), "out");
  };

  if (style === "resident" || style === "subarrays") {
    const counted = style === "subarrays" && count !== undefined ? { count: await residentCount() } : {};
    const result = await invoke(compute, withOptions(call, { ...outOption(out), ...counted }));
    return check(placement.own(result as Resource));
  }

  const uncounted = count === undefined ? {} : { count: undefined };
  const preparing = invoke(compute.prepare, withOptions(call, { ...outOption(out), ...uncounted }));
  const prepared = placement.own((await preparing) as Prepared<unknown>);
  // The second run finds the scratch memory as the first left it.
  for (const again of [false, true]) {
    const runCount = again ? await residentCount() : count;
    if (again && out && expected !== undefined) {
      for (const [name, array] of Object.entries(expectedOutputs(trial.call, expected, true))) {
        await (out[name] as DeviceArray).write(poisonLike(array));
      }
    }
    if (style === "recorded") await submit(compute, prepared, runCount, again);
    else await prepared.run({ count: runCount });
    const [status] = await prepared.status.read();
    if (status !== 0) throw Object.assign(new Error(`status is ${status}`), { code: "INVALID_ARGUMENT" });
    await check(prepared.result);
  }
}

/** Throws at the first difference. In a style on typed arrays it gives the backend's result. */
export async function check(backend: Backend, trial: Trial, style: Style): Promise<unknown> {
  const placement = new Placement(style !== "typed" && style !== "sync" && style !== "resident", trial.turn);
  try {
    const onTypedArrays = style === "typed" || style === "sync" || style === "views";
    const checking = onTypedArrays
      ? checkTyped(backend, trial, style, placement)
      : checkResident(backend as Compute, trial, style, placement);
    if (trial.expected !== undefined) {
      const result = await checking;
      await placement.assertUntouched();
      return result;
    }
    const refusal = await checking.then(
      () => "a result",
      (error) => error?.code ?? String(error),
    );
    assertSame("INVALID_ARGUMENT", refusal, "refusal");
    return refusal;
  } finally {
    placement.dispose();
  }
}
