import type { CallStyle, Workload } from "@samebits/conformance/bench";

const STYLE_NAMES: Record<CallStyle, string> = {
  typed: "typed arrays",
  reused: "typed arrays with out",
  sync: "synchronous",
  resident: "resident",
  prepared: "prepared",
};

/** A refit works in place, so it has no `out` to reuse. */
export const rowName = ({ name, operation }: Workload, style: CallStyle, threads = 1): string =>
  `${name}, ${STYLE_NAMES[style === "reused" && operation === "refit" ? "typed" : style]}${threads === 1 ? "" : `, ${threads} threads`}`;
