// Combines values into `slots` with atomics. Atomics on one address take turns, so the first slots that a workgroup
// meets, which on skewed data are the busy ones, are gathered in workgroup memory and sent once.

const COMBINE_SUM = 0u;
const COMBINE_MAX = 1u;

// A line's owner is one of these two, or a slot's number plus FIRST_OWNER. It only ever rises.
const FREE = 0u;
const BEING_CLAIMED = 1u;
const FIRST_OWNER = 2u;

var<workgroup> hot_owners: array<atomic<u32>, HOT_LINES>;
var<workgroup> hot_values: array<atomic<u32>, HOT_LINES>;

// A value that was combined into a slot, or into its line, which held `before`.
struct Deposit {
  slot: u32,
  value: u32,
  before: u32,
}

fn send(slot: u32, value: u32) -> u32 {
  if COMBINE == COMBINE_SUM {
    return add_slots(slot, value);
  }
  if COMBINE == COMBINE_MAX {
    return max_slots(slot, value);
  }
  return or_slots(slot, value);
}

// Gives the line's owner. A compare-and-exchange would do, but naga has none for Direct3D.
fn claim_line(line: u32, slot: u32) -> u32 {
  // Only one invocation finds the line still free.
  var owner = atomicMax(&hot_owners[line], BEING_CLAIMED);
  if owner == FREE {
    owner = slot + FIRST_OWNER;
    atomicStore(&hot_owners[line], owner);
  }
  if owner == BEING_CLAIMED {
    owner = atomicLoad(&hot_owners[line]);
  }
  return owner;
}

fn deposit(slot: u32, value: u32) -> Deposit {
  // Hashed, so that busy slots a power of two apart do not want the same line.
  let line = (slot * 0x9e3779b9u) >> (32u - firstTrailingBit(HOT_LINES));
  var owner = atomicLoad(&hot_owners[line]);
  if owner < FIRST_OWNER {
    owner = claim_line(line, slot);
  }
  var before = 0u;
  if owner != slot + FIRST_OWNER {
    before = send(slot, value);
  } else if COMBINE == COMBINE_SUM {
    before = atomicAdd(&hot_values[line], value);
  } else if COMBINE == COMBINE_MAX {
    before = atomicMax(&hot_values[line], value);
  } else {
    before = atomicOr(&hot_values[line], value);
  }
  return Deposit(slot, value, before);
}

fn flush_line(line: u32) -> Deposit {
  let value = atomicLoad(&hot_values[line]);
  if value == 0u {
    return Deposit();
  }
  let slot = atomicLoad(&hot_owners[line]) - FIRST_OWNER;
  return Deposit(slot, value, send(slot, value));
}

fn flush_deposits(t: u32) {
  workgroupBarrier();
  for (var line = t; line < HOT_LINES; line += THREADS) {
    flush_line(line);
  }
}
