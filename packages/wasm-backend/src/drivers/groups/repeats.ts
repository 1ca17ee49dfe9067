import type { StepOf } from "@samebits/core";
import { RECENT_VALUES } from "../../../assembly/groups/tuning.ts";
import type { Run } from "../../run.ts";
import { SERIAL_SHARE_ELEMENTS } from "../../tuning.ts";
import { addressOf, serial, type Work } from "../../work.ts";
import { clearBytes } from "../transfer.ts";

/** Where `kept` is in a `Sieve`. */
const KEPT_AT = 28;

export function* dropRepeats({ values, out, zeroesRest, kept }: StepOf<"dropRepeats">, run: Run): Work {
  const [count, room] = [run.used(values), run.used(out)];
  const { bytes } = values.element;
  const slots = Math.min(2 ** (32 - Math.clz32(count | 15)), RECENT_VALUES);
  const sieve = run.stage([
    bytes,
    addressOf(values),
    count,
    run.scratch(slots * bytes),
    slots,
    addressOf(out),
    room,
    0,
  ]);
  yield serial("dropRepeats", count, SERIAL_SHARE_ELEMENTS, sieve);
  const found = run.wordAt(sieve + KEPT_AT);
  run.setWord(addressOf(kept), found);
  if (zeroesRest && found < room) yield clearBytes(addressOf(out) + found * bytes, (room - found) * bytes);
}
