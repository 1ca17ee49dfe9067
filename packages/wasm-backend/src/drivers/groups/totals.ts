// reduceByKey, and the sums of scatter that cannot be made in their own slots.
import { FAULT, type Operand, rowsOf, type StepOf } from "@samebits/core";
import { PAIRED_SHARE_BITS, SLOT_DIGITS, SLOT_SIZE, SPARE_SLOTS } from "../../../assembly/groups/layout.ts";
import {
  MAX_TABLE_BYTES,
  SMALL_TABLE_BYTES,
  STRIPED_TABLE_BYTES,
  TABLE_BYTES_PER_ROW,
  VALUES_PER_BIN,
} from "../../../assembly/groups/tuning.ts";
import type { Run } from "../../run.ts";
import { MIN_THREADED_SHARES, SHARE_BYTES, SHARE_ELEMENTS } from "../../tuning.ts";
import { addressOf, parallel, privateBytes, serial, typeCode, type Work } from "../../work.ts";
import { resultCode } from "../sums.ts";
import { chooseDigits, type Digits, digitsForPairs } from "./digits.ts";

interface Totals extends Omit<StepOf<"reduceByKey">, "kind"> {
  /** What the sums start as. */
  readonly into?: Operand | undefined;
}

/** A table's place and size. Groups that do not all fit are taken in turns, each of which reads every row. */
interface Layout {
  /** The leading bytes of a whole slot that these slots leave out. */
  readonly unusedBytes: number;
  readonly slotBytes: number;
  readonly groups: number;
  /** The stripes of each thread, or of just one. */
  readonly tables: number;
  readonly stripes: number;
  readonly stride: number;
  readonly address: number;
}

const NO_DIGITS: Digits = { digits: 0, unit: 0, digitBits: 0 };

const binsOf = ({ size, sum, min, max }: Totals): number => ((size ?? sum ?? min ?? max) as Operand).rows;

/** A float that nothing is added to must keep its bits, which a sum would not do for −0 and NaN. */
const untouchedOf = ({ into }: Totals): Operand | undefined => (into?.element.kind === "float" ? into : undefined);

function layOut(totals: Totals, run: Run, { digits, digitBits }: Digits): Layout {
  const isWide = digits > 0 && digitBits === 0;
  const bins = binsOf(totals);
  const count = run.used(totals.keys);
  const counts = totals.size ?? untouchedOf(totals);
  const unusedBytes = totals.min || totals.max ? 0 : counts ? SLOT_SIZE : SLOT_DIGITS;
  const slotBytes = SLOT_DIGITS + 8 * digits - unusedBytes;
  const room = Math.min(Math.max(SMALL_TABLE_BYTES, TABLE_BYTES_PER_ROW * (count + bins)), MAX_TABLE_BYTES);
  const groups = Math.min(bins, Math.floor(room / slotBytes));
  const stride = privateBytes((groups + SPARE_SLOTS) * slotBytes);
  const isShared =
    run.threads > 1 &&
    count >= MIN_THREADED_SHARES * Math.max(SHARE_ELEMENTS, VALUES_PER_BIN * bins) &&
    run.workspaces * stride <= room;
  // Wide sums are too slow to wait for each other.
  const stripes = !isWide && count >= SHARE_ELEMENTS && stride <= STRIPED_TABLE_BYTES ? 4 : 1;
  const tables = stripes * (isShared ? run.workspaces : 1);
  return { unusedBytes, slotBytes, groups, tables, stripes, stride, address: run.scratch(tables * stride) };
}

/** The fields of `Table` in assembly/groups/table.ts, up to `digitBits`. */
function describeTotals(totals: Totals, run: Run, keyFault: number, { digits, unit, digitBits }: Digits): number[] {
  const { values, keys, size, sum, min, max } = totals;
  return [
    typeCode(values.element),
    typeCode(keys.element),
    binsOf(totals),
    keyFault,
    run.faults,
    ...[size, sum, min, max].map(addressOf),
    sum ? resultCode(sum, totals.wraps) : 0,
    addressOf(untouchedOf(totals)),
    digits,
    unit,
    digitBits,
  ];
}

function* fillTable(
  totals: Totals,
  run: Run,
  keyFault: number,
  digits: Digits,
  kernel: "addRows" | "addThroughPairs",
): Work {
  const { values, keys, sum, into } = totals;
  const count = run.used(keys);
  const bins = binsOf(totals);
  const { unusedBytes, slotBytes, groups, tables, stripes, stride, address } = layOut(totals, run, digits);
  const fields = [...describeTotals(totals, run, keyFault, digits), address - unusedBytes, slotBytes];
  const slotShare = Math.ceil(SHARE_BYTES / (slotBytes * tables));
  // After a worker's death the step starts again, and would then add to sums that it had already put in place.
  const finishing = into && addressOf(into) === addressOf(sum) ? serial : parallel;
  const adding = tables > stripes ? parallel : serial;
  // Each share ends by emptying its pairs, so shares through pairs are as long as they may be.
  const longShare = Math.min(2 ** PAIRED_SHARE_BITS, Math.ceil(count / (MIN_THREADED_SHARES * run.threads)));
  const share = Math.max(kernel === "addRows" ? 0 : longShare, SHARE_ELEMENTS);

  for (let first = 0; first === 0 || first < bins; first += groups || 1) {
    const length = Math.min(groups, bins - first);
    const table = run.stage([...fields, first, length, tables, stripes, stride, run.workspace]);
    yield serial("startTotals", length, slotShare, table, unusedBytes);
    yield adding(kernel, count, share, table, typeCode(values.element), addressOf(values), addressOf(keys));
    if (into) {
      const starts = addressOf(rowsOf(into, first, length));
      yield serial("addRows", length, SHARE_ELEMENTS, table, typeCode(into.element), starts, 0);
    }
    yield finishing("finishTotals", length, slotShare, table);
  }
}

export function* findTotals(totals: Totals, run: Run, keyFault: number): Work {
  const { values, keys, wraps, size, sum, min, max, into } = totals;
  const paired = sum && !into && (yield* digitsForPairs(values, binsOf(totals), run));
  if (paired) {
    // Slots with room for any sum are so long that the other totals are quicker in a table of their own.
    if (size || min || max) yield* fillTable({ ...totals, sum: undefined }, run, keyFault, NO_DIGITS, "addRows");
    yield* fillTable({ values, keys, wraps, sum }, run, keyFault, paired, "addThroughPairs");
    return;
  }
  const digits = sum ? yield* chooseDigits(into ? [values, into] : [values], run.used(keys) + 1, run) : NO_DIGITS;
  yield* fillTable(totals, run, keyFault, digits, "addRows");
}

export function reduceByKey(step: StepOf<"reduceByKey">, run: Run): Work {
  return findTotals(step, run, FAULT.key);
}
