import { TYPE_BYTES } from "../shared";
import { Order } from "./extremes";

/** What all the kernel calls of one step have in common. `describeScan` fills it in. */
@unmanaged
export class Scan extends Order {
  op: u32;
  type: u32;
  /** The outputs' type. */
  result: u32;
  /** The prefixes, or the segments' totals. A reduction has none. */
  results: usize;
  resultRows: u32;
  faults: usize;
  inclusive: bool;
  /** Whether the prefixes need only be checked. */
  isTrial: bool;
  /** Whether a sum of f32 is only estimated. */
  estimates: bool;

  get bytes(): u32 {
    return this.type & TYPE_BYTES;
  }

  get resultBytes(): u32 {
    return this.result & TYPE_BYTES;
  }

  /** The total, which is stored elsewhere, counts as the row after the others. */
  rowOf(target: usize): u32 {
    return min<u32>((target - this.results) / this.resultBytes, this.resultRows);
  }
}
