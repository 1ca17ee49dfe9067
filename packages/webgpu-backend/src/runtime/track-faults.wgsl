// Ends a run by passing its faults on to the arrays that it wrote. Twin: tracking.ts.
#import "./records.wgsl"

// An array that the run reads or writes.
struct Use {
  record: u32,
  start: u32,
  rows: u32,
  row_bytes: u32,
  is_counted: u32,
  // An array that is both read and written keeps its own faults.
  is_read: u32,
  is_written: u32,
}

struct Task {
  faults: u32,
  capacity: u32,
  count_fault: u32,
  status_at: u32,
  is_last: u32,
  length: u32,
  uses: array<Use>,
}

@group(0) @binding(0) var<storage, read> task: Task;
@group(0) @binding(1) var<storage, read_write> records: array<Record>;
@group(0) @binding(2) var<storage, read_write> run: Run;
@group(0) @binding(3) var<storage, read_write> status: array<u32>;
@group(1) @binding(0) var<uniform> count: u32;

fn append(record: u32, range: FaultyRange) {
  let length = records[record].length;
  records[record].ranges[length] = range;
  records[record].length = length + 1u;
}

// The last range takes its slot.
fn remove(record: u32, slot: u32) {
  let last = records[record].length - 1u;
  records[record].ranges[slot] = records[record].ranges[last];
  records[record].length = last;
}

// Frees a slot, by taking the fewest sound bytes for faulty.
fn join_closest(record: u32) {
  let length = records[record].length;
  var pair = vec2u(0u, 1u);
  var least_gap = NONE;
  for (var i = 0u; i < length * length; i++) {
    let low = records[record].ranges[i / length];
    let high = records[record].ranges[i % length];
    let in_order = low.start < low.end && low.end <= high.start && high.start < high.end;
    if in_order && high.start - low.end < least_gap {
      pair = vec2u(i / length, i % length);
      least_gap = high.start - low.end;
    }
  }
  let a = records[record].ranges[pair.x];
  let b = records[record].ranges[pair.y];
  records[record].ranges[pair.x] = FaultyRange(min(a.start, b.start), max(a.end, b.end), max(a.fault, b.fault));
  remove(record, pair.y);
}

fn set_faults(record: u32, start: u32, end: u32, fault: u32) {
  // Downwards, so that what is moved or appended is not seen again.
  for (var i = min(records[record].length, RECORD_SLOTS); i > 0u; i--) {
    let old = records[record].ranges[i - 1u];
    // The second test is for an empty range among the new bytes, or at either end of them.
    if meets(old, start, end) || (start <= old.start && old.end <= end) {
      remove(record, i - 1u);
      if old.start < start {
        append(record, FaultyRange(old.start, start, old.fault));
      }
      if end < old.end {
        append(record, FaultyRange(end, old.end, old.fault));
      }
    }
  }
  if fault != 0u {
    append(record, FaultyRange(start, end, fault));
  }
  // The next call may add two ranges.
  for (var i = RECORD_SLOTS - 2u; i < RECORD_SLOTS && records[record].length > RECORD_SLOTS - 2u; i++) {
    join_closest(record);
  }
}

fn track() {
  let count_faults = run.count_faults;
  let raised = max(task.faults, run.faults);
  var inherited = max(run.inherited, count_faults);
  if run.count_from_memory > task.capacity && count_faults == 0u {
    inherited = max(inherited, task.count_fault);
  }
  for (var i = 0u; i < task.length; i++) {
    let used = task.uses[i];
    let is_cut = used.is_counted != 0u && count_faults == 0u;
    let end = used.start + used.row_bytes * select(used.rows, min(used.rows, count), is_cut);
    let held = select(0u, faults_between(used.record, used.start, end), used.is_read != 0u);
    if used.is_written != 0u {
      set_faults(used.record, used.start, end, max(held, select(inherited, raised, inherited == 0u)));
    } else {
      inherited = max(inherited, held);
    }
  }
  if task.is_last == 0u {
    run.inherited = inherited;
    return;
  }
  status[task.status_at] = max(status[task.status_at], select(inherited, raised, inherited == 0u));
  run = Run(0u, 0u, 0u, 0u);
}

const LOOKOUTS = 16u;

var<workgroup> has_work: atomic<u32>;

// Nearly always there are no faults anywhere. Finding that out is all waiting for memory, so it is done side by side.
@compute @workgroup_size(LOOKOUTS)
fn main(@builtin(local_invocation_index) t: u32) {
  var found = task.faults | run.faults | run.count_faults | run.count_from_memory | run.inherited;
  for (var i = t; i < task.length; i += LOOKOUTS) {
    found |= records[task.uses[i].record].length;
  }
  atomicOr(&has_work, found);
  workgroupBarrier();
  storageBarrier();
  if t == 0u && atomicLoad(&has_work) != 0u {
    track();
  }
}
