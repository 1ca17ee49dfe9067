// Which bytes of a block are faulty, and the faults of the run under way. Twin: ledger.ts.

const NONE = 0xffffffffu;
const RECORD_SLOTS = 21u;

struct FaultyRange {
  start: u32,
  end: u32,
  fault: u32,
}

// Its ranges do not overlap, and are in no order.
struct Record {
  length: u32,
  ranges: array<FaultyRange, RECORD_SLOTS>,
}

// All zero between runs. Other kernels see only the first word.
struct Run {
  faults: u32,
  count_faults: u32,
  count_from_memory: u32,
  inherited: u32,
}

// An empty range meets only that same empty range.
fn meets(range: FaultyRange, start: u32, end: u32) -> bool {
  if range.start == range.end || start == end {
    return range.start == start && range.end == end;
  }
  return range.start < end && start < range.end;
}

// The including file declares `records`.
fn faults_between(record: u32, start: u32, end: u32) -> u32 {
  var fault = 0u;
  for (var i = 0u; i < min(records[record].length, RECORD_SLOTS); i++) {
    let range = records[record].ranges[i];
    fault = max(fault, select(0u, range.fault, meets(range, start, end)));
  }
  return fault;
}
