import { bytesOf, ComputeError } from "@samebits/core";
import { NATIVE_TEST_ROWS, planNativeTest } from "../map/native-test.ts";
import { launchOf } from "../runtime/launch.ts";
import { Plan } from "../runtime/plan.ts";
import { GpuProgram, UNTRACKED } from "../runtime/program.ts";
import { PORTABLE } from "../tuning.ts";
import type { Bench } from "./miniature.ts";

/** Rejects with DEVICE_FAULTY unless the device's own f32 arithmetic is good enough for the fast path of `map`. */
export async function testNativeFloats({ context, transfers }: Bench): Promise<void> {
  const plan = new Plan(context.memory, PORTABLE);
  try {
    const word = planNativeTest(plan);
    const launches = plan.dispatches.map((dispatch) => launchOf(context, dispatch, []));
    await Promise.all(launches.map(({ kernel }) => kernel.compile()));
    const agreed = new Uint32Array(1);
    const after = new GpuProgram(context, plan, launches, UNTRACKED).run(undefined);
    await transfers.download(word, bytesOf(agreed), { after });
    if (agreed[0] !== NATIVE_TEST_ROWS) throw new ComputeError("DEVICE_FAULTY", "its own floats are not exact");
  } finally {
    plan.release();
  }
}
