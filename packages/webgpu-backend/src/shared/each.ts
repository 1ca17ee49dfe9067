import type { Dispatch, Plan } from "../runtime/plan.ts";
import type { Constants } from "../runtime/shader.ts";

interface EachDispatch extends Omit<Dispatch, "constants" | "groups"> {
  readonly constants?: Constants;
  /** Set for a kernel so short that an invocation should do several rows. */
  readonly light?: boolean;
}

/** Plans a kernel that imports each.wgsl. */
export function planEach(plan: Plan, { light, ...dispatch }: EachDispatch): void {
  const { threads, lightItems } = plan.tuning;
  const items = light ? lightItems : 1;
  plan.add({
    ...dispatch,
    constants: { THREADS: threads, ITEMS: items, ...dispatch.constants },
    groups: (rows) => Math.ceil(rows / (threads * items)),
  });
}
