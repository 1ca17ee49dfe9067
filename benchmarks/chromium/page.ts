// The page's side of the suite.
import type { Receipt } from "samebits/conformance";
import type { Measurement } from "../../src/bench/gate.ts";
import { Lab } from "../harness/lab.ts";
import { browserRows, measureRow } from "./rows.ts";

export interface PageAnswer {
  readonly measurement: Measurement;
  readonly receipts: Record<string, Receipt[]>;
}

let lab: Lab | undefined;

export async function answer(row: number, shrink: number): Promise<PageAnswer> {
  if (!crossOriginIsolated) throw new Error("the page is not cross-origin isolated, so it has no threads");
  lab ??= new Lab(shrink, "quick");
  return { measurement: await measureRow(lab, browserRows(lab)[row]), receipts: lab.receipts };
}
