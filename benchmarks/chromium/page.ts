// The page's side of the suite.
import type { Measurement } from "@samebits/conformance/bench";
import { Lab } from "../harness/lab.ts";
import { browserRows, measureRow } from "./rows.ts";

export interface PageAnswer {
  readonly measurement: Measurement;
  readonly receipts: Lab["receipts"];
}

let lab: Lab | undefined;

export async function answer(row: number, shrink: number): Promise<PageAnswer> {
  if (!crossOriginIsolated) throw new Error("the page is not cross-origin isolated, so it has no threads");
  lab ??= new Lab(shrink, "quick");
  return { measurement: await measureRow(lab, browserRows(lab)[row]), receipts: lab.receipts };
}
