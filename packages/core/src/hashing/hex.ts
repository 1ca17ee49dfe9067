// Digests as text.
import { callResident } from "../calls/resident.ts";
import { callTyped } from "../calls/typed.ts";
import type { Options } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import type { Job } from "../job.ts";
import type { Style } from "../operation.ts";
import { type ResidentArray, read } from "../resident/array.ts";
import type { Session } from "../session.ts";
import { andThen, type MaybePromise } from "../task.ts";
import { newArray } from "../views.ts";
import { refuseHostOptions } from "./options.ts";
import { CV_BYTES } from "./tree.ts";

const DIGITS = Array.from("0123456789abcdef", (digit) => digit.charCodeAt(0));
const codes = new Array<number>(2 * CV_BYTES).fill(0);

/** Made 32 bytes at a time, since a string that is joined from pairs keeps each pair as an object. */
export function toHex(bytes: Uint8Array, begin = 0, end = bytes.length): string {
  let text = "";
  for (let at = begin; at < end; at += CV_BYTES) {
    const length = Math.min(CV_BYTES, end - at);
    for (let i = 0; i < length; i++) {
      codes[2 * i] = DIGITS[bytes[at + i] >> 4];
      codes[2 * i + 1] = DIGITS[bytes[at + i] & 15];
    }
    text += String.fromCharCode(...codes).slice(0, 2 * length);
  }
  return text;
}

/** Makes a call whose one output is bytes, and gives what `toText` makes of them. */
export function callForText(
  session: Session,
  style: Style,
  options: Options<string>,
  jobWith: (options: Options<string>) => Job,
  toText: (digests: Uint8Array) => unknown,
): MaybePromise<unknown> {
  if (style === "prepared") refuseHostOptions(options);
  // Not a spread, which would drop inherited options.
  const job = jobWith(Object.setPrototypeOf({ encoding: undefined }, options));
  const blocking = style === "sync";
  if (!job.resident) return andThen(callTyped(session, job, blocking) as MaybePromise<Uint8Array>, toText);
  // They are read in the call's own turn, before any later call can overwrite a shared `out`.
  return callResident(session, job, blocking, function* (issued) {
    const [{ array, rows, width, given }] = job.outputs;
    const digests = newArray(ELEMENTS.u8, rows * width) as Uint8Array;
    yield* read(array as ResidentArray, digests, issued, blocking);
    if (!given) (array as ResidentArray).dispose();
    return yield toText(digests);
  });
}
