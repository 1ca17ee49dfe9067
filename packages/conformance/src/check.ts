// Checks one call in one style. A third party's backend is called in the first; a `Compute` in all that it offers.
import type { Compute, Count, DeviceArray, WasmCompute } from "@samebits/core";
import { isTypedArray } from "./arrays.ts";
import type { Backend } from "./backend.ts";
import { type Call, isRecord, type Solved } from "./call.ts";
import { assertSame } from "./compare.ts";
import { Placement, poisonLike } from "./placement.ts";
import { type BackendTrial, openTrial, type Way } from "./trial.ts";

/** A style that has `out` also puts every array at an odd offset, between canaries. */
const STYLES = {
  typed: {},
  sync: { through: "sync" },
  views: { out: true },
  resident: { resident: "data" },
  subarrays: { resident: "all", out: true },
  prepared: { through: "prepare", resident: "all", out: true },
  recorded: { through: "prepare", resident: "all", out: true },
} satisfies Record<string, Way>;

/** A way in which conformance makes a call. */
export type Style = keyof typeof STYLES;

/** The styles besides "typed" in which `backend` can make this call. */
export function otherStyles(backend: Backend, { operation, args }: Call): Style[] {
  const { sync, upload, prepare, device, info } = backend as Partial<WasmCompute>;
  const takesArrays = isTypedArray(args[0] ?? args[1]) || isRecord(args[0]);
  const givesText = args.some((arg) => isRecord(arg) && arg.encoding);
  // A map over a number of rows is resident only where it has `out`.
  if (!upload || !(takesArrays || typeof args[0] === "number") || givesText) return [];
  // All the other styles but one need room for the pairs.
  if (operation === "overlaps" && (args[2] as { maxPairs?: number }).maxPairs === undefined)
    return sync ? ["sync"] : [];
  const styles: Style[] = takesArrays ? ["views", "resident", "subarrays"] : ["views", "subarrays"];
  if (sync) styles.push("sync");
  if (prepare) styles.push("prepared");
  if (prepare && device && info?.backend === "webgpu") styles.push("recorded");
  return styles;
}

type Recorder = (target: GPUCommandEncoder | GPUComputePassEncoder) => void;

async function submit(device: GPUDevice, record: Recorder, inPass: boolean): Promise<void> {
  device.pushErrorScope("validation");
  const encoder = device.createCommandEncoder();
  let error: Promise<GPUError | null>;
  try {
    const pass = inPass ? encoder.beginComputePass() : undefined;
    record(pass ?? encoder);
    pass?.end();
    device.queue.submit([encoder.finish()]);
  } finally {
    error = device.popErrorScope();
  }
  const message = (await error)?.message;
  if (message) throw new Error(message);
}

async function checkOutput(trial: BackendTrial, expected: unknown): Promise<unknown> {
  const output = await trial.output();
  if (expected !== undefined) assertSame(trial.expects?.(expected as never), output);
  return output;
}

async function checkRuns(backend: Backend, solved: Solved, style: Style, placement: Placement): Promise<unknown> {
  const { call, expected } = solved;
  const trial = await openTrial(backend, call, STYLES[style], placement);
  const { prepared, count } = trial;
  if (!prepared) {
    await trial.run();
    return checkOutput(trial, expected);
  }

  const compute = backend as Compute;
  const checkRun = async (runCount: Count | undefined, inPass: boolean): Promise<unknown> => {
    const record: Recorder = (target) => prepared.record(target, { count: runCount });
    if (style === "recorded") await submit(compute.device as GPUDevice, record, inPass);
    else await prepared.run({ count: runCount });
    const [status] = await prepared.status.read();
    if (status !== 0) throw Object.assign(new Error(`status is ${status}`), { code: "INVALID_ARGUMENT" });
    return checkOutput(trial, expected);
  };
  await checkRun(count, false);
  // The second run finds the scratch memory as the first left it, and its count in a resident array.
  for (const array of Object.values(trial.out) as DeviceArray[]) await array.write(poisonLike(await array.read()));
  return checkRun(count === undefined ? undefined : await placement.placeCount(count, compute), true);
}

/**
 * Throws at the first difference, or gives the backend's result. A call that has no expected result must be refused.
 * `turn` varies the offsets of views.
 */
export async function check(backend: Backend, solved: Solved, style: Style, turn: number): Promise<unknown> {
  const placement = new Placement("out" in STYLES[style] ? "canaries" : "copies", turn);
  try {
    const checking = checkRuns(backend, solved, style, placement);
    if (solved.expected !== undefined) {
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
