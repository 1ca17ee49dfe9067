import { FAULT_INDEX } from "./shared";
import { NONE, raise, wordAt } from "./words";

function gatherAll<V>(
  begin: u32,
  end: u32,
  values: usize,
  length: u32,
  indices: usize,
  out: usize,
  faults: usize,
): void {
  for (let i = begin; i < end; i++) {
    const index = wordAt(indices, i);
    let value: V = 0;
    if (index < length) value = load<V>(values + index * sizeof<V>());
    else if (index !== NONE) raise(faults, FAULT_INDEX);
    store<V>(out + i * sizeof<V>(), value);
  }
}

export function gather(
  begin: u32,
  end: u32,
  _workspace: usize,
  valueBytes: u32,
  values: usize,
  length: u32,
  indices: usize,
  out: usize,
  faults: usize,
): void {
  if (valueBytes === 4) gatherAll<u32>(begin, end, values, length, indices, out, faults);
  else gatherAll<u64>(begin, end, values, length, indices, out, faults);
}
