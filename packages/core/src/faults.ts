import { ComputeError } from "./errors.ts";

/** Faults in data that only a kernel can see. A run gathers these bits in one word. */
export const FAULT = {
  count: 1,
  index: 2,
  key: 4,
  offsets: 8,
  edges: 16,
  match: 32,
  hits: 64,
  vertex: 128,
  overflow: 256,
  unwritten: 512,
  table: 1024,
  division: 2048,
  unsorted: 4096,
  pairs: 8192,
  cutShort: 16384,
} as const;

const FAULT_MESSAGES: Record<keyof typeof FAULT, string> = {
  count: "count is above the input's length; expected at most that length",
  index: "indices holds an index out of range; expected indices below the length they address, or 0xFFFFFFFF",
  key: "keys holds a key that is not below bins",
  offsets:
    "segments or offsets fall or leave the data; expected offsets that never fall (segments: from 0 to the length)",
  edges: "edges fall or hold NaN",
  match: "matches or rules hold a rule, string or range out of bounds, or an end before its start",
  hits: "matches fan out to more hits than maxHits",
  vertex: "geometry.indices holds a vertex that geometry.positions does not have",
  overflow: 'a sum does not fit its array type; name a wider type with `as`, or pass overflow: "wrap"',
  unwritten: "an earlier call that should have written this array failed",
  table: "fn reads a table at an index out of range; keep the index below its length, or discard the value with select",
  division: "fn divides an integer by zero; discard the value with select, as in b.eq(0).select(0, a.div(b))",
  unsorted: "sorted is not in rising order; expected what radixSort gives",
  pairs: "more pairs overlap than maxPairs",
  cutShort: "this GPU's driver ends long loops early, and a query needed one; make fewer queries in a call",
};

export function faultError(status: number): ComputeError {
  const messages = Object.entries(FAULT_MESSAGES)
    .filter(([name]) => status & FAULT[name as keyof typeof FAULT])
    .map(([, message]) => message);
  return new ComputeError(status === FAULT.cutShort ? "DEVICE_FAULTY" : "INVALID_ARGUMENT", messages.join("; "));
}
