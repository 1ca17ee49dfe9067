// Counts in workgroup memory, for as many bins as fit there. It stands in for hot-slots.wgsl.

var<workgroup> private_counts: array<atomic<u32>, PRIVATE_BINS>;

fn deposit(bin: u32, amount: u32) {
  atomicAdd(&private_counts[bin], amount);
}

fn flush_deposits(t: u32) {
  workgroupBarrier();
  for (var bin = t; bin < params.bins; bin += THREADS) {
    let count = atomicLoad(&private_counts[bin]);
    if count != 0u {
      add_slots(bin, count);
    }
  }
}
