// Faults in data that only a kernel can see. A fault is one word: its kind in the top four bits, and below those its row,
// counted downwards. So the greater of two faults is the graver kind, or else the earlier row, and is the one to keep.
import { ComputeError } from "./errors.ts";

/** The row's bits. They are zero if there is no row, or if it is not below this. */
export const FAULT_ROWS = 2 ** 28 - 1;

const ranked = (gravity: number): number => gravity * (FAULT_ROWS + 1);

/** `offsets` and `edges` are the gravest, because kernels look for them before they trust those tables. */
export const FAULT = {
  offsets: ranked(15),
  edges: ranked(14),
  unwritten: ranked(13),
  count: ranked(12),
  index: ranked(11),
  key: ranked(10),
  vertex: ranked(9),
  match: ranked(8),
  table: ranked(6),
  division: ranked(5),
  unsorted: ranked(4),
  overflow: ranked(3),
  cutShort: ranked(2),
  pairs: ranked(1),
} as const;

type Kind = keyof typeof FAULT;

/** A # stands for the row. */
const MESSAGES: Record<Kind, string> = {
  offsets:
    "segments[#] or offsets[#] falls or leaves the data; expected offsets that never fall (segments: from 0 to the length)",
  edges: "edges[#] falls or is NaN",
  unwritten: "an earlier call that should have written this array failed",
  count: "sortedCount or count is above the input's length; expected at most that length",
  index: "indices[#] is out of range; expected an index below the length that it addresses, or 0xFFFFFFFF",
  key: "keys[#] is not below bins",
  vertex: "geometry.indices[#] is a vertex that geometry.positions does not have",
  match: "match # takes the hits past maxHits, ends before its start, or has a rule, string or range out of bounds",
  table:
    "in row #, fn reads a table at an index out of range; keep the index below its length, or discard the value with select",
  division: "in row #, fn divides an integer by zero; discard the value with select, as in b.eq(0).select(0, a.div(b))",
  unsorted: "sorted[#] is out of order; expected what radixSort gives",
  overflow:
    'the sum at index # of the result does not fit its array type; name a wider type with `as`, or pass overflow: "wrap"',
  cutShort: "this GPU's driver ends long loops early, and a query needed one; make fewer queries in a call",
  pairs: "more pairs overlap than maxPairs",
};

/** Twins: `faultAt` in words.ts of the WASM kernels, and `fault_at` in raise.wgsl. */
export function faultAt(kind: number, row: number): number {
  return kind + FAULT_ROWS - Math.min(row, FAULT_ROWS);
}

export function kindOfFault(fault: number): number {
  return fault - (fault & FAULT_ROWS);
}

interface Place {
  readonly kind: number;
  readonly row: number;
}

const places = new WeakMap<object, Place>();

export function faultError(fault: number): ComputeError {
  const place = { kind: kindOfFault(fault), row: ~fault & FAULT_ROWS };
  const hasRow = place.row < FAULT_ROWS;
  const name = (Object.keys(FAULT) as Kind[]).find((name) => FAULT[name] === place.kind) as Kind;
  const message = MESSAGES[name].replaceAll("#", hasRow ? `${place.row}` : `${FAULT_ROWS} or later`);
  const error = new ComputeError(name === "cutShort" ? "DEVICE_FAULTY" : "INVALID_ARGUMENT", message);
  if (hasRow) places.set(error, place);
  return error;
}

/** Undefined for any error but a fault that has a row. */
export function placeOfFault(error: unknown): Place | undefined {
  return places.get(error as object);
}

/** The error of a piece that starts at `firstRow`, as the whole call would have it. */
export function fromRow(error: unknown, firstRow: number): unknown {
  const place = placeOfFault(error);
  return place ? faultError(faultAt(place.kind, firstRow + place.row)) : error;
}
