import type { Dispatch, Plan } from "../runtime/plan.ts";
import type { Constants } from "../runtime/shader.ts";
import each from "./each.wgsl";

interface EachDispatch extends Omit<Dispatch, "constants" | "groups"> {
  readonly constants?: Constants;
  /** Set for a kernel so short that an invocation should do several elements. */
  readonly light?: boolean;
}

/** Plans a kernel that defines `each(i)`. */
export function planEach(plan: Plan, { light, ...dispatch }: EachDispatch): void {
  const { threads, lightItems } = plan.tuning;
  const items = light ? lightItems : 1;
  plan.add({
    ...dispatch,
    sources: [each, ...dispatch.sources],
    constants: { THREADS: threads, ITEMS: items, ...dispatch.constants },
    groups: (elements) => Math.ceil(elements / (threads * items)),
  });
}
